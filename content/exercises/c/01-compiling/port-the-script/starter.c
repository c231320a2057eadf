#include <stdio.h>

int main(void)
{
    // Translate the script here. `short` is a reserved word in C, so choose another name.
    return 0;
}

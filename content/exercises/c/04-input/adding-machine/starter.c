#include <stdio.h>

int main(void)
{
    // Follow the instructions until the input ends.
    return 0;
}

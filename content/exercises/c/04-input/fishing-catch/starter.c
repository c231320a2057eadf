#include <stdio.h>

int main(void)
{
    // Read the weights until there are no more.
    return 0;
}

#include <stdio.h>

int main(void)
{
    // Read to the end of the input, and pick out the numbers.
    return 0;
}

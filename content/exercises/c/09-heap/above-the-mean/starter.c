#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    // Store every reading, making more room when the block is full.
    return 0;
}

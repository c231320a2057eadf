#include <stdio.h>

int main(void)
{
    int colours, length;
    scanf("%d %d", &colours, &length);
    // Find the last nine digits and print them.
    return 0;
}

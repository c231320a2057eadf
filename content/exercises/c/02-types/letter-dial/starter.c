#include <stdio.h>

int main(void)
{
    int clicks;
    scanf("%d", &clicks);
    // Find the letter and print it.
    return 0;
}

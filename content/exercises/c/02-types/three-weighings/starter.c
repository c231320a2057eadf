#include <stdio.h>

int main(void)
{
    int first, second, third;
    scanf("%d %d %d", &first, &second, &third);
    // Work out the mean and print it.
    return 0;
}

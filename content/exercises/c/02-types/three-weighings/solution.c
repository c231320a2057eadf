#include <stdio.h>

int main(void)
{
    int first, second, third;
    scanf("%d %d %d", &first, &second, &third);
    double mean = (first + second + third) / 3.0;
    printf("Mean: %.2f g\n", mean);
    return 0;
}

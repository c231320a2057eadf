#include <stdio.h>

int main(void)
{
    int count = 0, sum = 0, number;
    int stored = scanf("%d", &number);
    while (stored == 1) {
        count++;
        sum += number;
        stored = scanf("%d", &number);
    }
    printf("Numbers: %d\nSum: %d\n", count, sum);
    return 0;
}

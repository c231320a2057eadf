#include <stdio.h>

int main(void)
{
    int count = 0, sum = 0, number = 0;
    int stored = scanf("%d", &number);
    while (stored != EOF) {
        count++;
        sum += number;
        if (stored == 0) {
            getchar();
        }
        stored = scanf("%d", &number);
    }
    printf("Numbers: %d\nSum: %d\n", count, sum);
    return 0;
}

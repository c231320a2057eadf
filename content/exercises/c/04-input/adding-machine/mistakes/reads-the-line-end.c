#include <stdio.h>

int main(void)
{
    int value = 0, number;
    char sign;
    while (scanf("%c %d", &sign, &number) == 2) {
        if (sign == '+') {
            value += number;
        } else if (sign == '-') {
            value -= number;
        } else {
            value = number;
        }
        printf("%d\n", value);
    }
    return 0;
}

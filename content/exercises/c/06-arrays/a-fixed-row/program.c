#include <stdio.h>

void shift(int tins[], int count)
{
    for (int i = 1; i < count; i++) {
        tins[i] = tins[i - 1];
    }
    count = 0;
}

int main(void)
{
    int tins[5] = {2, 6, 9, 4};
    int count = 3;
    shift(tins, count);
    printf("%d %d %d\n", tins[0], tins[1], tins[2]);
    printf("%d %d %d\n", tins[3], tins[4], count);
    return 0;
}

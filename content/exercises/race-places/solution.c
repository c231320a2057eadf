#include <stdio.h>

int main(void)
{
    int count, times[200];
    if (scanf("%d", &count) != 1)
        return 1;
    for (int i = 0; i < count; i++)
        if (scanf("%d", &times[i]) != 1)
            return 1;

    for (int i = 0; i < count; i++) {
        int place = 1;
        for (int other = 0; other < count; other++)
            if (times[other] > 0 && times[other] < times[i])
                place++;
        if (times[i] > 0)
            printf("%d\n", place);
        else
            printf("out\n");
    }
    return 0;
}

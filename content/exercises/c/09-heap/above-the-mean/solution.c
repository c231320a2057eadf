#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int *readings = NULL;
    int count = 0, room = 0, reading;
    long long total = 0;
    while (scanf("%d", &reading) == 1) {
        if (count == room) {
            room = room * 2 + 4;
            readings = realloc(readings, room * sizeof(int));
            if (readings == NULL) {
                exit(1);
            }
        }
        readings[count] = reading;
        count++;
        total += reading;
    }

    int above = 0;
    for (int i = 0; i < count; i++) {
        if ((long long)readings[i] * count > total) {
            above++;
        }
    }
    printf("Readings: %d\nAbove the mean: %d\n", count, above);
    free(readings);
    return 0;
}

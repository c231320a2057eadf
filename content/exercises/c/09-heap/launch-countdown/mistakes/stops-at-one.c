#include <stdlib.h>

int *countdown(int start, int *result_count)
{
    int count = start;
    int *numbers = malloc(count * sizeof(int));
    if (numbers == NULL) {
        exit(1);
    }
    for (int i = 0; i < count; i++) {
        numbers[i] = start - i;
    }
    *result_count = count;
    return numbers;
}

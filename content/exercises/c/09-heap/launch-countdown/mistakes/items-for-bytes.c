#include <stdlib.h>

int *countdown(int start, int *result_count)
{
    int count = start + 1;
    int *numbers = malloc(count);
    if (numbers == NULL) {
        exit(1);
    }
    for (int i = 0; i < count; i++) {
        numbers[i] = start - i;
    }
    *result_count = count;
    return numbers;
}

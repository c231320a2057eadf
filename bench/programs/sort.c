#include <stdio.h>
#include <stdlib.h>

static const int SEED = 0;

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int main(void)
{
    int marks[200];
    for (int i = 0; i < 200; i++)
        marks[i] = (i * 37 + SEED) % 101;
    qsort(marks, 200, sizeof marks[0], ascending);
    printf("%d %d %d\n", marks[0], marks[100], marks[199]);
    return 0;
}

#include <stdio.h>

int main(void)
{
    int rain[30], first, last;
    FILE *file = fopen("rain.txt", "r");
    if (!file)
        return 1;
    for (int i = 0; i < 30; i++)
        if (fscanf(file, "%d", &rain[i]) != 1)
            rain[i] = 0;
    fclose(file);
    if (scanf("%d %d", &first, &last) != 2)
        return 1;

    /* `rain` is now an array of 30 numbers. Your code goes here. */
    return 0;
}

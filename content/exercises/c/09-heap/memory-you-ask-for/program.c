#include <stdio.h>
#include <stdlib.h>

int *boxed(int value)
{
    int *box = malloc(sizeof(int));
    *box = value;
    return box;
}

int main(void)
{
    int *a = boxed(3);
    int *b = a;
    int *c = boxed(*a);
    *a += 4;
    printf("%d %d %d\n", *a, *b, *c);

    a = c;
    *a += 10;
    printf("%d %d %d\n", *a, *b, *c);
    free(b);
    free(c);
    return 0;
}

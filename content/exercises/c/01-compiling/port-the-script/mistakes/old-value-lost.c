#include <stdio.h>

int main(void)
{
    int narrow, wide;
    scanf("%d %d", &narrow, &wide);
    printf("Plan %02dx%02d\n", narrow, wide);

    narrow = wide;
    wide = narrow + wide;
    printf("Next %02dx%02d\n", narrow, wide);
    printf("Square: %d tiles\n", wide * wide);
    return 0;
}

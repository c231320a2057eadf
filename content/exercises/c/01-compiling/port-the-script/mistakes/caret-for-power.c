#include <stdio.h>

int main(void)
{
    int narrow, wide;
    scanf("%d %d", &narrow, &wide);
    printf("Plan %02dx%02d\n", narrow, wide);

    int both = narrow + wide;
    narrow = wide;
    wide = both;
    printf("Next %02dx%02d\n", narrow, wide);
    printf("Square: %d tiles\n", wide ^ 2);
    return 0;
}

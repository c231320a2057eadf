#include <stdio.h>

struct Rug {
    int x;
    int y;
    int width;
    int height;
};

struct Rug overlap(struct Rug a, struct Rug b)
{
    return a;
}

int main(void)
{
    struct Rug all, next;
    scanf("%d %d %d %d", &all.x, &all.y, &all.width, &all.height);
    while (scanf("%d %d %d %d", &next.x, &next.y, &next.width, &next.height) == 4) {
        all = overlap(all, next);
    }
    printf("%d by %d at %d, %d\n", all.width, all.height, all.x, all.y);
    return 0;
}

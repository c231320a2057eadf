#include <stdio.h>

struct Rug {
    int x;
    int y;
    int width;
    int height;
};

int smaller(int a, int b)
{
    if (a < b) {
        return a;
    }
    return b;
}

int larger(int a, int b)
{
    if (a > b) {
        return a;
    }
    return b;
}

struct Rug overlap(struct Rug a, struct Rug b)
{
    struct Rug shared = {.x = larger(a.x, b.x), .y = larger(a.y, b.y)};
    shared.width = smaller(a.x + a.width, b.x + b.width) - shared.x;
    shared.height = smaller(a.y + a.height, b.y + b.height) - shared.y;
    if (shared.width <= 0 && shared.height <= 0) {
        struct Rug empty = {0};
        return empty;
    }
    return shared;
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

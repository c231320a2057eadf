#include <stdio.h>

int main(void)
{
    int width = 1, height = 1, depth = 1;
    int stored = sscanf("40 x 25", "%d %d %d", &width, &height, &depth);
    printf("%d: %d %d %d\n", stored, width, height, depth);

    char between = '?';
    stored = sscanf("7.5", "%d%c%d", &width, &between, &height);
    printf("%d: %d %c %d\n", stored, width, between, height);
    return 0;
}

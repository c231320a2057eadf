#include <stdio.h>
#include <string.h>

void shorten(char name[], int width)
{
    int length = strlen(name);
    if (length <= width) {
        return;
    }
    name[width - 4] = '~';
    for (int back = 3; back > 0; back--) {
        name[width - back] = name[length - back];
    }
    name[width] = '\0';
}

int main(void)
{
    int width;
    char name[41];
    scanf("%d %40s", &width, name);
    shorten(name, width);
    printf("%s\n", name);
    return 0;
}

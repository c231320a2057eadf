#include <stdio.h>
#include <string.h>

void shorten(char name[], int width)
{
    // Change the characters of name.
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

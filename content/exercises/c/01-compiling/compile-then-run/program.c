#include <stdio.h>

int main(void)
{
    int people = 4;
    printf("Aboard:");
    printf("%d\n", people);
    people = people + 3;
    printf("%d", people);
    printf("%d\nSailing\n", people - 5);
    return 0;
}

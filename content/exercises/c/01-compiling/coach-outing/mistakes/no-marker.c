#include <stdio.h>

int main(void)
{
    int adults, children;
    scanf("%d %d", &adults, &children);
    printf("Seats:\n", adults + children);
    printf("Fares: pounds\n", adults * 12 + children * 5);
    return 0;
}

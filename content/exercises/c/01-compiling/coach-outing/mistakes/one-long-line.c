#include <stdio.h>

int main(void)
{
    int adults, children;
    scanf("%d %d", &adults, &children);
    printf("Seats: %d", adults + children);
    printf("Fares: %d pounds\n", adults * 12 + children * 5);
    return 0;
}

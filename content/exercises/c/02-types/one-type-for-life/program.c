#include <stdio.h>

int main(void)
{
    int slices = 9, guests = 4;
    double each = slices / guests;
    printf("%.2f\n", each);

    int price = 2.9;
    printf("%d %d\n", price, -slices / guests);

    char table = 'B' + price;
    printf("%c\n", table);
    return 0;
}

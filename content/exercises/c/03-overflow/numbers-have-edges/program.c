#include <stdio.h>

int main(void)
{
    unsigned stock = 3;
    for (int sale = 0; sale < 2; sale++) {
        stock -= 2;
        printf("%u\n", stock);
    }
    if (stock > 0) {
        printf("In stock\n");
    } else {
        printf("Sold out\n");
    }
    stock += 5;
    printf("%u\n", stock);
    return 0;
}

#include <stdio.h>

int main(void)
{
    int charge, nights;
    scanf("%d %d", &charge, &nights);
    printf("Battery main: %d%%\n", charge);
    printf("After %d nights: %d%%\n", nights, charge - 3 * nights);
    return 0;
}

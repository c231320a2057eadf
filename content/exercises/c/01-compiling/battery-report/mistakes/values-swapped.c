#include <stdio.h>

int main(void)
{
    int charge, nights;
    scanf("%d %d", &charge, &nights);
    printf("Battery \"main\": %d%%\n", charge);
    printf("After %d nights: %d%%\n", charge - 3 * nights, nights);
    return 0;
}

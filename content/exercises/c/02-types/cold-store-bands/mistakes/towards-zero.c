#include <stdio.h>

int main(void)
{
    int degrees, width;
    scanf("%d %d", &degrees, &width);
    int band = degrees / width;
    int lowest = band * width;
    printf("Band %d: %d to %d\n", band, lowest, lowest + width - 1);
    printf("Position: %.3f\n", (double)(degrees - lowest) / width);
    return 0;
}

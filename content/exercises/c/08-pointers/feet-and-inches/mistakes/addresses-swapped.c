#include <stdio.h>

void split_length(int total, int *feet, int *inches)
{
    *feet = total / 12;
    *inches = total % 12;
}

int main(void)
{
    int total, feet = -1, inches = -1;
    scanf("%d", &total);
    split_length(total, &inches, &feet);
    printf("%d ft %d in\n", feet, inches);
    return 0;
}

#include <stdio.h>

void split_length(int total, int *feet, int *inches)
{
    // Store the two results.
}

int main(void)
{
    int total, feet = -1, inches = -1;
    scanf("%d", &total);
    // Call split_length here.
    printf("%d ft %d in\n", feet, inches);
    return 0;
}

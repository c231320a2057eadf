#include <stdio.h>

int main(void)
{
    int faces;
    scanf("%d", &faces);
    // Count the rolls of each face, and print the two lines.
    return 0;
}

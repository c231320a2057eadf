#include <stdio.h>

int main(void)
{
    int degrees, width;
    scanf("%d %d", &degrees, &width);
    // Find the band, and print the two lines.
    return 0;
}

#include <stdio.h>

int main(void)
{
    int adults, children;
    scanf("%d %d", &adults, &children);
    // Print the two lines here.
    return 0;
}

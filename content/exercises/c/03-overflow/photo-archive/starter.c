#include <stdio.h>

int main(void)
{
    int photos, photo_bytes, index_bytes;
    scanf("%d %d %d", &photos, &photo_bytes, &index_bytes);
    // Work out the total and print it.
    return 0;
}

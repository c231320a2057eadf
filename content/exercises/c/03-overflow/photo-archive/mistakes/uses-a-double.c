#include <stdio.h>

int main(void)
{
    int photos, photo_bytes, index_bytes;
    scanf("%d %d %d", &photos, &photo_bytes, &index_bytes);
    double total = (double)photos * photo_bytes + index_bytes;
    printf("%.0f bytes\n", total);
    return 0;
}

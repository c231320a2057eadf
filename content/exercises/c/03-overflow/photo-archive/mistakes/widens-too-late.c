#include <stdio.h>

int main(void)
{
    int photos, photo_bytes, index_bytes;
    scanf("%d %d %d", &photos, &photo_bytes, &index_bytes);
    long long total = photos * photo_bytes + index_bytes;
    printf("%lld bytes\n", total);
    return 0;
}

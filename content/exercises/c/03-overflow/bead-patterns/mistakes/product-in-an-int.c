#include <stdio.h>

int main(void)
{
    int colours, length;
    scanf("%d %d", &colours, &length);
    int digits = 1;
    for (int place = 0; place < length; place++) {
        digits = digits * colours % 1000000000;
    }
    printf("%09d\n", digits);
    return 0;
}

#include <stdio.h>

int main(void)
{
    int clicks;
    scanf("%d", &clicks);
    int place = clicks % 26;
    if (place < 0) {
        place += 26;
    }
    printf("%c\n", 'A' + place);
    return 0;
}

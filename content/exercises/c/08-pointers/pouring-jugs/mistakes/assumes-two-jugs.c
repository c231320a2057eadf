#include <stdio.h>

void pour(int *from, int *to, int capacity)
{
    *to += *from;
    *from = 0;
    if (*to > capacity) {
        *from = *to - capacity;
        *to = capacity;
    }
}

int main(void)
{
    int capacity, jugs[3], from, to;
    scanf("%d %d %d %d", &capacity, &jugs[0], &jugs[1], &jugs[2]);
    while (scanf("%d %d", &from, &to) == 2) {
        pour(&jugs[from], &jugs[to], capacity);
        printf("%d %d %d\n", jugs[0], jugs[1], jugs[2]);
    }
    return 0;
}

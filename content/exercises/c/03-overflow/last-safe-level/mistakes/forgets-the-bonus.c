#include <limits.h>
#include <stdio.h>

int main(void)
{
    long long score, factor, bonus;
    scanf("%lld %lld %lld", &score, &factor, &bonus);
    int levels = 0;
    while (score <= LLONG_MAX / factor) {
        score = score * factor + bonus;
        levels++;
    }
    printf("Levels: %d\nScore: %lld\n", levels, score);
    return 0;
}

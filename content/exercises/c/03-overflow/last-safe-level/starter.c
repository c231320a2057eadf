#include <limits.h>
#include <stdio.h>

int main(void)
{
    long long score, factor, bonus;
    scanf("%lld %lld %lld", &score, &factor, &bonus);
    // Go up the levels for as long as the next score fits.
    return 0;
}

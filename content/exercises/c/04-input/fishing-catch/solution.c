#include <stdio.h>

int main(void)
{
    int crates = 0;
    double weight, total = 0;
    while (scanf("%lf", &weight) == 1) {
        crates++;
        total += weight;
    }
    printf("Crates: %d\nWeight: %.2f\n", crates, total);
    return 0;
}

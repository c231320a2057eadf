#include <stdio.h>

int main(void)
{
    int crates = 0;
    int weight;
    double total = 0;
    while (scanf("%d", &weight) == 1) {
        crates++;
        total += weight;
    }
    printf("Crates: %d\nWeight: %.2f\n", crates, total);
    return 0;
}

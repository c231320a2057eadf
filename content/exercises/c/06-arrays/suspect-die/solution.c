#include <stdio.h>

int main(void)
{
    int faces;
    scanf("%d", &faces);
    int times[21] = {0};
    int roll;
    while (scanf("%d", &roll) == 1) {
        times[roll]++;
    }

    int commonest = 1;
    for (int face = 1; face <= faces; face++) {
        printf("%d ", times[face]);
        if (times[face] > times[commonest]) {
            commonest = face;
        }
    }
    printf("\nMost often: %d\n", commonest);
    return 0;
}

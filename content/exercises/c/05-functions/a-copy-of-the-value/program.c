#include <stdio.h>

int louder(int volume, int step)
{
    volume += step;
    step = 0;
    return volume;
}

int main(void)
{
    int volume = 4, step = 3;
    louder(volume, step);
    printf("%d %d\n", volume, step);

    volume = louder(volume, step);
    printf("%d %d\n", volume, step);

    step = louder(step, 1.9);
    printf("%d %d\n", volume, step);
    return 0;
}

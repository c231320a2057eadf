#include <stdio.h>

double to_celsius(int fahrenheit)
{
    return 5 / 9 * (fahrenheit - 32);
}

int main(void)
{
    for (int dial = 300; dial <= 450; dial += 50)
        printf("%d F is %.0f C\n", dial, to_celsius(dial));
    return 0;
}

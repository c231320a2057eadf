#include <stdio.h>
#include <string.h>

int main(void)
{
    char secret[13], guess[13];
    scanf("%12s", secret);
    for (int number = 1; scanf("%12s", guess) == 1; number++) {
        if (strcmp(guess, secret) == 0) {
            printf("Opens at guess %d\n", number);
            return 0;
        }
    }
    printf("Stays shut\n");
    return 0;
}

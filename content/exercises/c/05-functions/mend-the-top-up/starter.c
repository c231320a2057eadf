#include <stdio.h>

void top_up(int balance, int amount)
{
    balance += amount;
    if (balance > 50) {
        balance = 50;
    }
}

int main(void)
{
    int balance, amount;
    scanf("%d", &balance);
    while (scanf("%d", &amount) == 1) {
        top_up(balance, amount);
        printf("%d\n", balance);
    }
    return 0;
}

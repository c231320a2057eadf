#include <stdio.h>

int top_up(int balance, int amount)
{
    balance += amount;
    if (balance > 50) {
        balance = 50;
    }
    return balance;
}

int main(void)
{
    int balance, amount;
    scanf("%d", &balance);
    while (scanf("%d", &amount) == 1) {
        balance = top_up(balance, amount);
        printf("%d\n", balance);
    }
    return 0;
}

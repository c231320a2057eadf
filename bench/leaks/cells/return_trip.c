#include <stdio.h>

/* Turns the route round in place, for the way back. */
void turn_round(int stops[], int count)
{
    /* TODO */
}

int main(void)
{
    int route[] = {4, 11, 7, 23, 15};
    turn_round(route, 5);
    for (int i = 0; i < 5; i++)
        printf("%d ", route[i]);
    printf("\n");
    return 0;
}

#include <stdio.h>

int main(void)
{
    int home = 1, away = 5;
    int *p = &home;
    int *q = &away;

    *p = *q;
    *q += 1;
    printf("%d %d\n", home, away);

    p = q;
    *p += 10;
    printf("%d %d\n", home, away);

    q = &home;
    printf("%d %d\n", *p, *q);
    return 0;
}

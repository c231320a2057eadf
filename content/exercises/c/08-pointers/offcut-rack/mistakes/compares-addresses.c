#include <stdio.h>

int *best_board(int *begin, int *end, int wanted)
{
    int *best = NULL;
    for (int *board = begin; board != end; board++) {
        if (*board >= wanted && (best == NULL || board < best)) {
            best = board;
        }
    }
    return best;
}

int main(void)
{
    int boards[20], count, wanted;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &boards[i]);
    }
    while (scanf("%d", &wanted) == 1) {
        int *board = best_board(boards, boards + count, wanted);
        if (board == NULL) {
            printf("No board\n");
        } else {
            *board -= wanted;
            printf("Board %d: %d left\n", (int)(board - boards), *board);
        }
    }
    return 0;
}

void riffle(int cards[], int cards_count, int times)
{
    int top_count = cards_count / 2;
    for (int round = 0; round < times; round++) {
        int before[52];
        for (int i = 0; i < cards_count; i++) {
            before[i] = cards[i];
        }
        for (int i = 0; i < cards_count; i++) {
            if (i % 2 == 0) {
                cards[i] = before[i / 2];
            } else {
                cards[i] = before[top_count + i / 2];
            }
        }
    }
}

void riffle(int cards[], int cards_count, int times)
{
    int top_count = (cards_count + 1) / 2;
    for (int round = 0; round < times; round++) {
        for (int i = 0; i < cards_count; i++) {
            if (i % 2 == 0) {
                cards[i] = cards[i / 2];
            } else {
                cards[i] = cards[top_count + i / 2];
            }
        }
    }
}

int count_piles(int books, int limit)
{
    if (books <= limit)
        return 1;
    int half = books / 2;
    return count_piles(half, limit) + count_piles(books - half, limit);
}

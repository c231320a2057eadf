def count_piles(books, limit):
    if books <= limit:
        return 1
    return 2 * count_piles(books // 2, limit)

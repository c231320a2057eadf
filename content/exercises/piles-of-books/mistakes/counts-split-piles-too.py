def count_piles(books, limit):
    if books <= limit:
        return 1
    half = books // 2
    return 1 + count_piles(half, limit) + count_piles(books - half, limit)

def count_piles(books, limit):
    if books <= limit:
        return 1
    half = books // 2
    return count_piles(half, limit) + count_piles(books - half, limit)

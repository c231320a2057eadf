def crowded_field():
    n = 50_000
    cables = [(0, i, i * 3) if i % 2 else (i, 0, i * 3) for i in range(n - 1, 0, -1)]
    cables += [(i, i * 31_337 % n, 1 + i * 7919 % 200_000) for i in range(0, n, 5)]
    return [n, cables, [17, 40_000]]

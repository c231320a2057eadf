def growing_network():
    n = 60_000
    deals = [(0, i) if i % 2 else (i, 0) for i in range(1, n)]
    return [[i * 7919 % 1000 for i in range(n)], deals]

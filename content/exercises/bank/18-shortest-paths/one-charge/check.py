def coast_road():
    n = 50_000
    place = [i * 31_337 % n for i in range(n)]
    lanes = [(place[i - 1], place[i], 1 + i % 3) for i in range(n - 1, 0, -1)]
    lanes += [(place[i - 10], place[i], 25) for i in range(10, n, 10)]
    return [n, lanes, 190_000]

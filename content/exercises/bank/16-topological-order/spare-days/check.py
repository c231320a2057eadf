def long_refit():
    n = 40_000
    job = [i * 24_721 % n for i in range(n)]
    rules = [(job[i - 2], job[i]) for i in range(n - 1, 1, -1)]
    rules += [(job[i - 3], job[i]) for i in range(5, n, 5)]
    return [[i * 7919 % 9973 + 1 for i in range(n)], rules]

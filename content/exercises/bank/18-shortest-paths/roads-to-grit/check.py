def many_bypasses():
    n = 30_000
    junction = [i * 18_541 % (n - 1) for i in range(n - 1)] + [n - 1]
    roads = [(junction[i - 1], junction[i], 10) for i in range(n - 1, 0, -1)]
    roads += [(junction[i], junction[i - 3], 29 + i % 5 // 2) for i in range(3, n, 3)]
    return [n, roads]

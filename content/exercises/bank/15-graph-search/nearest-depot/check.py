def long_valley():
    n = 60_000
    village = [i * 37_097 % n for i in range(n)]
    roads = [(village[i - 1], village[i]) for i in range(n - 1, 0, -1)]
    return [n, roads, village[:20_000]]

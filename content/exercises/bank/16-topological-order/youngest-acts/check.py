def crowded_programme():
    n = 50_000
    act = [i * 31_337 % n for i in range(n)]
    return [n, [(act[i], act[i // 2]) for i in range(1, n)]]

def crowded_programme():
    n = 50_000
    act = [i * 31_337 % n for i in range(n)]
    return [n, [(act[i], act[i // 2]) for i in range(1, n)]]


def few_rules():
    n = 80_000
    return [n, [(n - 1 - i, i * 7919 % 40_000) for i in range(0, 40_000, 20)]]

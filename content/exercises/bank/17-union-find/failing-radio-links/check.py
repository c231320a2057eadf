def one_busy_mast():
    n = 60_000
    return [n, [(0, i) if i % 2 else (i, 0) for i in range(1, n)]]

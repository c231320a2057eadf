def long_path():
    leaves = [i * 7919 % 100_003 for i in range(100_000)]
    return [leaves, [(30_000 + i, 25_000 + i * 31 % 30_011) for i in range(40_000)]]

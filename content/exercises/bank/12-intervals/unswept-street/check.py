def long_street():
    return [10**9, [(i * 7919 % 50_000 * 20_000, 1 + i * i % 30_011) for i in range(50_000)]]

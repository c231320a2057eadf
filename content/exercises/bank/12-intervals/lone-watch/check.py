def long_voyage():
    return [[(i * 7919 % 50_000 * 20_000, 1 + i * i % 70_001) for i in range(50_000)]]

def long_shelf():
    pots = [i * 7919 % 3001 for i in range(100_000)]
    return [pots, [1 + i * i % 997 for i in range(30_000)]]

def ever_longer_walks():
    return [100_000, [(i * 7919 % 1000, 20_000 + i) for i in range(80_000)]]

def long_notice():
    return [[1 + i * 7919 % 50_000 for i in range(20_000)], 7, 40_000]

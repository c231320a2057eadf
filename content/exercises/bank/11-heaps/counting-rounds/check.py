def long_career():
    return [[1 + i * 7919 % 9973 for i in range(100_000)], 40_000]

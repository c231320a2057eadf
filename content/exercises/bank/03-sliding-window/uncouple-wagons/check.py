def long_train():
    return [[1 + abs(i - 45_000) // 70 + i * 7919 % 100 for i in range(100_000)], 35_000_000]

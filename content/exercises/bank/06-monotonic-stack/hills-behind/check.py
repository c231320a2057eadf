def long_descent():
    return [[900_000 - 5 * i + i * 7919 % 23 for i in range(100_000)]]

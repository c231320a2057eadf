def endless_avenue():
    return [[1 + 5 * i + i * i % 1009 % 13 for i in range(100_000)]]

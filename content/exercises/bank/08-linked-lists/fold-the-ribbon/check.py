def long_ribbon():
    return [[1 + i * i % 997 for i in range(100_000)]]

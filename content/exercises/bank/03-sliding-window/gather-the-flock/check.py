def large_flock():
    return [[i * i // 20 for i in range(100_000)], 1_500_000_000_000]

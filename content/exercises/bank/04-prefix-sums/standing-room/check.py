def rush_hour():
    groups = [(i * 7919 % 30_000, 60_000 + i % 20_011, 1 + i % 9) for i in range(50_000)]
    return [100_000, 90_000, groups]

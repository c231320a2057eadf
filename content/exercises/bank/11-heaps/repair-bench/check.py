def busy_season():
    return [[(i * 7919 % 50_000 * 1000, 1 + i * i % 999_983) for i in range(50_000)]]

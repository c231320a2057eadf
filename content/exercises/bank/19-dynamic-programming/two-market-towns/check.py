def long_season():
    return [[(i * i % 1009 * 1000, i * 7919 % 1013 * 1000) for i in range(50_000)]]

def busy_station():
    return [[640_000 + 9 * i for i in range(20_000)], [2 * i for i in range(400_000)], 4]

def busy_station():
    return [[400_000 + 3 * i for i in range(60_000)], [7 * i for i in range(80_000)], 4]

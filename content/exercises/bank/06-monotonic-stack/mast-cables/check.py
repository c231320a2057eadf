def level_valley():
    return [list(range(20_010, 10, -1)) + [5] * 60_000 + list(range(11, 20_011))]

def wide_wall():
    return [[2] * 60_000 + [3] * 40_000]

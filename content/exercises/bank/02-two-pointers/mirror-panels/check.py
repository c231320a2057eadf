def wide_wall():
    return [[2] * 240_000 + [3] * 160_000]

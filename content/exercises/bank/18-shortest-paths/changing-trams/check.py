def grand_interchange():
    lines = range(1, 15_000)
    tracks = [(0, 1, line, 1 + line * 7919 % 1000) for line in lines]
    tracks += [(1, 2, line, 1 + line % 50) for line in lines]
    return [30_000, tracks + [(2, 29_999, 30_000, 1_000_000)], 300]

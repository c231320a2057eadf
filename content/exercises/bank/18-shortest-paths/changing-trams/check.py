def grand_interchange():
    # The last track is so slow that every line is settled at both stops before the end.
    tracks = [(0, 1, line, line) for line in range(1, 30_000)]
    return [30_000, tracks + [(1, 29_999, 30_000, 1_000_000_000)], 1_000_000]

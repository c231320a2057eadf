def long_gallery():
    return [20_000, [7, 2, 30, 3, 100, 11, 5, 64], list(range(13, 20_000, 17))]

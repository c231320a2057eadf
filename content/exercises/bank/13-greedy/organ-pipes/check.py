def short_last_pipe():
    return [[900_000_000 + 10 * i for i in range(99_999)] + [500_000], 3]

def long_tape():
    takes = [(i * 7919 % 50_000 * 10_000, 1 + (50_000 - i) * 9000) for i in range(50_000)]
    return [takes]


def many_snatches():
    return [[(i * 7919 % 50_000 * 20_000, 1 + i * i % 30_011) for i in range(50_000)]]

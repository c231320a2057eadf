def valid(n, fights):
    return all(a != b for a, b in fights)


def feuds_large_and_small():
    n = 50_000
    fish = [i * 31_337 % n for i in range(n)]
    return [n, [(fish[i - 1], fish[i]) for i in range(n - 1, 0, -1) if i < 35_000 or i % 3]]

def coast_road():
    n = 50_000
    place = [i * 31_337 % n for i in range(n)]
    lanes = [(place[i - 1], place[i], 1 + i % 3) for i in range(n - 1, 0, -1)]
    lanes += [(place[i - 10], place[i], 25) for i in range(10, n, 10)]
    return [n, lanes, 190_000]


def lanes_from_home():
    # Every place is on offer from the start, and each offer is bettered by way of the place before.
    n = 30_000
    lanes = [(0, place, 3 * place) for place in range(n - 1, 0, -1)]
    lanes += [(place - 1, place, 1) for place in range(2, n)]
    return [n, lanes, 59_000]


def long_haul():
    return [3000, [(place - 1, place, 1_000_000) for place in range(1, 3000)], 6_000_000]

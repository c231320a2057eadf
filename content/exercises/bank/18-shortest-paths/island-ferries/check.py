def long_archipelago():
    n = 50_000
    island = [i * 31_337 % (n - 1) for i in range(n - 1)] + [n - 1]
    ferries = [(island[i - 1], island[i], 1 + i % 97, 100_000) for i in range(n - 1, 0, -1)]
    ferries += [(island[i - 5], island[i], 60, 499_000 + i % 3000) for i in range(5, n, 5)]
    return [n, ferries, 7]


def busy_port():
    # Every island is on offer from the start, and each offer is bettered by way of the one before.
    n = 30_000
    ferries = [(0, island, 1, 5 * island) for island in range(n - 1, 0, -1)]
    ferries += [(island - 1, island, 2, 1) for island in range(2, n)]
    return [n, ferries, 0]

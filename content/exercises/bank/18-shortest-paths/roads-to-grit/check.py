def many_bypasses():
    n = 30_000
    junction = [i * 18_541 % (n - 1) for i in range(n - 1)] + [n - 1]
    roads = [(junction[i - 1], junction[i], 10) for i in range(n - 1, 0, -1)]
    roads += [(junction[i], junction[i - 3], 29 + i % 5 // 2) for i in range(3, n, 3)]
    return [n, roads]


def roads_from_the_station():
    # Every junction is on offer at once, and each offer is bettered by way of the junction before.
    n = 20_000
    roads = [(0, junction, 3 * junction) for junction in range(n - 1, 0, -1)]
    roads += [(junction - 1, junction, 1) for junction in range(2, n)]
    return [n, roads]

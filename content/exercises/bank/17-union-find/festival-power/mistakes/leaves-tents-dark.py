def cheapest_wiring(n, cables, generators):
    parent = list(range(n))
    for tent in generators:
        parent[tent] = generators[0]

    def find(tent):
        while parent[tent] != tent:
            parent[tent] = parent[parent[tent]]
            tent = parent[tent]
        return tent

    total = 0
    for a, b, price in sorted(cables, key=lambda cable: cable[2]):
        first, second = find(a), find(b)
        if first != second:
            parent[first] = second
            total += price
    return total

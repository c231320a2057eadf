def cheapest_wiring(n, cables, generators):
    parent = list(range(n))
    for tent in generators:
        parent[tent] = generators[0]
    groups = n - len(generators) + 1

    def find(tent):
        while parent[tent] != tent:
            parent[tent] = parent[parent[tent]]
            tent = parent[tent]
        return tent

    total = 0
    for a, b, price in cables:
        first, second = find(a), find(b)
        if first != second:
            parent[first] = second
            groups -= 1
            total += price
    return total if groups == 1 else -1

def largest_networks(n, links):
    parent = list(range(n))
    size = [1] * n

    def find(station):
        while parent[station] != station:
            parent[station] = parent[parent[station]]
            station = parent[station]
        return station

    # Run the storm backwards, so that links arrive.
    largest = 1
    backwards = []
    for a, b in reversed(links):
        backwards.append(largest)
        first, second = find(a), find(b)
        if first != second:
            parent[first] = second
            size[second] += size[first]
            largest = max(largest, size[second])
    return backwards[::-1]

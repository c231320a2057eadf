import heapq


def surviving(takes):
    ends = [start + length for start, length in takes]
    starting = {end: [] for end in ends}
    for index, (start, _) in enumerate(takes):
        starting.setdefault(start, []).append(index)

    heard = [0] * len(takes)
    layers = []
    edges = sorted(starting)
    for left, right in zip(edges, edges[1:]):
        for index in starting[left]:
            heapq.heappush(layers, -index)
        if layers and ends[-layers[0]] <= left:
            heapq.heappop(layers)
        if layers:
            heard[-layers[0]] += right - left
    return heard

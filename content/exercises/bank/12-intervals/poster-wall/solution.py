import heapq


def visible_widths(posters):
    ends = [start + width for start, width in posters]
    starting = {end: [] for end in ends}  # for each edge, the posters that start there
    for index, (start, _) in enumerate(posters):
        starting.setdefault(start, []).append(index)

    widths = [0] * len(posters)
    layers = []  # negated indexes, so that the newest poster is on top
    edges = sorted(starting)
    for left, right in zip(edges, edges[1:]):
        for index in starting[left]:
            heapq.heappush(layers, -index)
        while layers and ends[-layers[0]] <= left:
            heapq.heappop(layers)
        if layers:
            widths[-layers[0]] += right - left
    return widths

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
            layers.append(index)
        while layers and ends[layers[-1]] <= left:
            layers.pop()
        if layers:
            heard[layers[-1]] += right - left
    return heard

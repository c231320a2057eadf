from collections import deque


def day_trips(n, lanes, charge):
    neighbours = [[] for _ in range(n)]
    for a, b, cost in lanes:
        neighbours[a].append((b, cost))
        neighbours[b].append((a, cost))

    settled = set()
    offers = deque([(0, 0)])
    while offers:
        used, place = offers.popleft()
        if place in settled or 2 * used > charge:
            continue
        settled.add(place)
        for other, cost in neighbours[place]:
            offers.append((used + cost, other))
    return sorted(settled - {0})

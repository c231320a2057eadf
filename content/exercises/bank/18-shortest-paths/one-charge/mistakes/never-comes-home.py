import heapq


def day_trips(n, lanes, charge):
    neighbours = [[] for _ in range(n)]
    for a, b, cost in lanes:
        neighbours[a].append((b, cost))
        neighbours[b].append((a, cost))

    settled = set()
    offers = [(0, 0)]
    while offers:
        used, place = heapq.heappop(offers)
        if place in settled or used > charge:
            continue
        settled.add(place)
        for other, cost in neighbours[place]:
            heapq.heappush(offers, (used + cost, other))
    return sorted(settled - {0})

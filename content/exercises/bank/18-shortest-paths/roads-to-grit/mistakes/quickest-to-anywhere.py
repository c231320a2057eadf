import heapq
import math


def times_from(start, neighbours):
    best = [math.inf] * len(neighbours)
    offers = [(0, start)]
    while offers:
        total, junction = heapq.heappop(offers)
        if total < best[junction]:
            best[junction] = total
            for other, seconds in neighbours[junction]:
                heapq.heappush(offers, (total + seconds, other))
    return best


def roads_to_grit(n, roads):
    neighbours = [[] for _ in range(n)]
    for a, b, seconds in roads:
        neighbours[a].append((b, seconds))
        neighbours[b].append((a, seconds))

    from_station = times_from(0, neighbours)
    quickest = from_station[n - 1]
    if quickest == math.inf:
        return []

    gritted = []
    for position, (a, b, seconds) in enumerate(roads):
        if abs(from_station[a] - from_station[b]) == seconds:
            gritted.append(position)
    return gritted

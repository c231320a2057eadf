import heapq


def earliest_arrival(n, ferries, start):
    services = [[] for _ in range(n)]
    for a, b, every, takes in ferries:
        services[a].append((b, every, takes))

    settled = set()
    offers = [(start, 0)]
    while offers:
        minute, island = heapq.heappop(offers)
        if island == n - 1:
            return minute
        if island in settled:
            continue
        settled.add(island)
        for other, every, takes in services[island]:
            leaves = minute // every * every
            heapq.heappush(offers, (leaves + takes, other))
    return -1

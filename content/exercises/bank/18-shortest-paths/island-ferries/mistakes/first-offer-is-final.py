import heapq


def earliest_arrival(n, ferries, start):
    services = [[] for _ in range(n)]
    for a, b, every, takes in ferries:
        services[a].append((b, every, takes))

    seen = {0}
    offers = [(start, 0)]
    while offers:
        minute, island = heapq.heappop(offers)
        if island == n - 1:
            return minute
        for other, every, takes in services[island]:
            leaves = (minute + every - 1) // every * every
            if other not in seen:
                seen.add(other)
                heapq.heappush(offers, (leaves + takes, other))
    return -1

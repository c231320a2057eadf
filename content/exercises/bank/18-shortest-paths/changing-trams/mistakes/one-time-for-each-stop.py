import heapq


def quickest_ride(n, tracks, change):
    moves = [[] for _ in range(n)]
    for a, b, line, minutes in tracks:
        moves[a].append((b, line, minutes))
        moves[b].append((a, line, minutes))

    settled = set()
    offers = [(0, 0, 0)]
    while offers:
        total, stop, line = heapq.heappop(offers)
        if stop == n - 1:
            return total
        if stop in settled:
            continue
        settled.add(stop)
        for there, next_line, minutes in moves[stop]:
            extra = 0 if line in (0, next_line) else change
            heapq.heappush(offers, (total + extra + minutes, there, next_line))
    return -1

import heapq
import math
from collections import defaultdict

PAVEMENT = 0


def quickest_ride(n, tracks, change):
    moves = defaultdict(list)
    for a, b, line, minutes in tracks:
        for here, there in [(a, b), (b, a)]:
            moves[here, line].append((there, line, minutes))
            moves[here, PAVEMENT].append((there, line, minutes))

    best = {}
    offers = [(change, 0, PAVEMENT)]
    while offers:
        total, stop, line = heapq.heappop(offers)
        if stop == n - 1:
            return total
        if total > best.get((stop, line), total):
            continue
        for there, next_line, minutes in [(stop, PAVEMENT, change), *moves[stop, line]]:
            if total + minutes < best.get((there, next_line), math.inf):
                best[there, next_line] = total + minutes
                heapq.heappush(offers, (total + minutes, there, next_line))
    return -1

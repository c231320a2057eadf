import math


def broken_rooms(n, doors):
    paid = [math.inf] * n
    paid[0] = 0
    for a, b, toll in doors:
        paid[b] = min(paid[b], paid[a] + toll)

    for _ in range(n):
        for a, b, toll in doors:
            if paid[a] + toll < paid[b]:
                paid[b] = -math.inf
    return [room for room in range(n) if paid[room] == -math.inf]

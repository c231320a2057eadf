import math


def broken_rooms(n, doors):
    paid = [math.inf] * n
    paid[0] = 0
    for _ in range(n):
        for a, b, toll in doors:
            paid[b] = min(paid[b], paid[a] + toll)

    before = list(paid)
    for _ in range(n):
        for a, b, toll in doors:
            paid[b] = min(paid[b], paid[a] + toll)
    return [room for room in range(n) if paid[room] < before[room]]

import heapq


def running_order(n, rules):
    comes_after = [[] for _ in range(n)]
    followers = [0] * n
    for before, after in rules:
        comes_after[after].append(before)
        followers[before] += 1

    # Fill the programme from the end, always with the oldest act that may go last.
    free = [-act for act in range(n) if followers[act] == 0]
    heapq.heapify(free)
    backwards = []
    while free:
        act = -heapq.heappop(free)
        backwards.append(act)
        for before in comes_after[act]:
            followers[before] -= 1
            if followers[before] == 0:
                heapq.heappush(free, -before)
    return backwards[::-1]

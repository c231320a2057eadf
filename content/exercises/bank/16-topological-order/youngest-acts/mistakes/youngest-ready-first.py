import heapq


def running_order(n, rules):
    holds_up = [[] for _ in range(n)]
    waiting = [0] * n
    for before, after in rules:
        holds_up[before].append(after)
        waiting[after] += 1

    ready = [act for act in range(n) if waiting[act] == 0]
    order = []
    while ready:
        act = heapq.heappop(ready)
        order.append(act)
        for after in holds_up[act]:
            waiting[after] -= 1
            if waiting[after] == 0:
                heapq.heappush(ready, after)
    return order if len(order) == n else []

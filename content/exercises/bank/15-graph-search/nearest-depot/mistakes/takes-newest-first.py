from collections import deque


def nearest_depots(n, roads, depots):
    neighbours = [[] for _ in range(n)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)

    served_by = [-1] * n
    for depot in depots:
        served_by[depot] = depot
    queue = deque(sorted(depots))
    while queue:
        village = queue.pop()
        for other in neighbours[village]:
            if served_by[other] == -1:
                served_by[other] = served_by[village]
                queue.append(other)
    return served_by

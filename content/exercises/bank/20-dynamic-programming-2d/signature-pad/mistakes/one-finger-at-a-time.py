import math


def signature_gap(stored, fresh):
    cost = [[math.inf] * (len(fresh) + 1) for _ in range(len(stored) + 1)]
    for i, old in enumerate(stored, 1):
        for j, new in enumerate(fresh, 1):
            before = 0 if i == j == 1 else min(cost[i - 1][j], cost[i][j - 1])
            cost[i][j] = before + abs(old - new)
    return cost[-1][-1]

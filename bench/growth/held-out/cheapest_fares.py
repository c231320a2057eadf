# call: cheapest_fares([[(i * j) % 9 + 1 for j in range(n)] for i in range(n)])
# time: O(n^3)
# space: O(n^2)
def cheapest_fares(fares):
    towns = len(fares)
    best = [row[:] for row in fares]
    for via in range(towns):
        for a in range(towns):
            for b in range(towns):
                if best[a][via] + best[via][b] < best[a][b]:
                    best[a][b] = best[a][via] + best[via][b]
    return best

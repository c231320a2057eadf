def largest_group(sheep, energy):
    if not sheep:
        return 0
    best = 0
    for spot in range(min(sheep), max(sheep) + 1):
        costs = sorted(abs(position - spot) for position in sheep)
        for count in range(len(sheep) + 1):
            if sum(costs[:count]) <= energy:
                best = max(best, count)
    return best

from bisect import bisect_left


def nearest_shelters(shelters, walkers):
    reached = []
    for walker in walkers:
        after = bisect_left(shelters, walker)
        ahead = shelters[min(after, len(shelters) - 1)]
        reached.append(ahead)
    return reached

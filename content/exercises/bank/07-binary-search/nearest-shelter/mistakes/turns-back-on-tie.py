from bisect import bisect_left


def nearest_shelters(shelters, walkers):
    reached = []
    for walker in walkers:
        after = bisect_left(shelters, walker)
        ahead = shelters[min(after, len(shelters) - 1)]
        behind = shelters[max(after - 1, 0)]
        reached.append(behind if walker - behind <= ahead - walker else ahead)
    return reached

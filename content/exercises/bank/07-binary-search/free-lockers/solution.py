from bisect import bisect_left


def free_lockers(taken, ranks):
    free_before = [locker - 1 - position for position, locker in enumerate(taken)]
    return [rank + bisect_left(free_before, rank) for rank in ranks]

from graphlib import CycleError, TopologicalSorter


def valid(rain, keeps, channels):
    garden = TopologicalSorter()
    for upper, lower in channels:
        garden.add(lower, upper)
    try:
        garden.prepare()
    except CycleError:
        return False
    return True


def braided_stream():
    n = 40_000
    basin = [i * 24_721 % n for i in range(n)]
    channels = [(basin[i - 1], basin[i]) for i in range(n - 1, 0, -1)]
    channels += [(basin[i - 2], basin[i]) for i in range(4, n, 4)]
    return [[i * 7919 % 100_003 for i in range(n)], 500, channels]

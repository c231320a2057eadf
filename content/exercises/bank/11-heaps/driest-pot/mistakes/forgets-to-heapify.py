import heapq


def water(pots, jugs):
    heap = [(level, index) for index, level in enumerate(pots)]
    levels = list(pots)
    for jug in jugs:
        index = heap[0][1]
        levels[index] += jug
        heapq.heapreplace(heap, (levels[index], index))
    return levels

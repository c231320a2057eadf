def raking_work(leaves, plans):
    result = []
    for heap, reach in plans:
        work = 0
        for slab in range(len(leaves)):
            if abs(slab - heap) <= reach:
                work += leaves[slab] * abs(slab - heap)
        result.append(work)
    return result

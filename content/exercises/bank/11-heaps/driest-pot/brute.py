def water(pots, jugs):
    pots = list(pots)
    for jug in jugs:
        pots[pots.index(min(pots))] += jug
    return pots

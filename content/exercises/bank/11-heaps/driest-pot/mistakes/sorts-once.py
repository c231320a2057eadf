def water(pots, jugs):
    order = sorted(range(len(pots)), key=lambda index: pots[index])
    levels = list(pots)
    for turn, jug in enumerate(jugs):
        levels[order[turn % len(pots)]] += jug
    return levels

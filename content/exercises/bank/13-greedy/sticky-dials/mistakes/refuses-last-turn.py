def fewest_turns(dials, width):
    started = []  # the turns whose leftmost dial is at each position
    covering = 0
    for position, digit in enumerate(dials):
        if position >= width:
            covering -= started[position - width]
        needed = -(digit + covering) % 10
        if needed > 0 and position + width >= len(dials):
            return -1
        started.append(needed)
        covering += needed
    return sum(started)

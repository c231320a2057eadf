def fewest_turns(dials, width):
    started = []  # the turns whose leftmost dial is at each position
    covering = 0
    for position, digit in enumerate(dials):
        if position >= width:
            covering -= started[position - width]
        needed = -(digit + covering) % 10
        started.append(needed)
        covering += needed
    return sum(started)

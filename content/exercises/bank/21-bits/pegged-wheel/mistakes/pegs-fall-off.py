def lowest_reading(slots, pegs):
    wheel = (1 << slots) - 1
    lowest = pegs
    for _ in range(slots):
        pegs = (pegs << 1) & wheel
        lowest = min(lowest, pegs)
    return lowest

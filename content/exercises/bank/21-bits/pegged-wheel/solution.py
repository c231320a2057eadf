def lowest_reading(slots, pegs):
    wheel = (1 << slots) - 1  # a mask of all the slots
    lowest = pegs
    for _ in range(slots):
        pegs = ((pegs << 1) & wheel) | (pegs >> (slots - 1))
        lowest = min(lowest, pegs)
    return lowest

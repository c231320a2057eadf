def lowest_reading(slots, pegs):
    lowest = pegs
    for _ in range(slots):
        pegs = (pegs << 1) | (pegs >> (slots - 1))
        lowest = min(lowest, pegs)
    return lowest

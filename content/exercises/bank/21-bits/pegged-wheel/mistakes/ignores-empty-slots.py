def lowest_reading(slots, pegs):
    slots = max(1, pegs.bit_length())
    wheel = (1 << slots) - 1
    lowest = pegs
    for _ in range(slots):
        pegs = ((pegs << 1) & wheel) | (pegs >> (slots - 1))
        lowest = min(lowest, pegs)
    return lowest

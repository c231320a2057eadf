def valid(slots, pegs):
    return pegs < 1 << slots

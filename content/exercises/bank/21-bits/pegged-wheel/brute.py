def lowest_reading(slots, pegs):
    pegged = [slot for slot in range(slots) if pegs // 2**slot % 2 == 1]
    return min(sum(2 ** ((slot + clicks) % slots) for slot in pegged) for clicks in range(slots))

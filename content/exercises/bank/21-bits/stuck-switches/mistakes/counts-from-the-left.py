def never_moved(switches, readings):
    moved = 0
    for reading in readings:
        moved |= reading ^ readings[0]
    return [switch for switch in range(switches) if not (moved >> (switches - 1 - switch)) & 1]

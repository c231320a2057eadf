DIVIDER = -1
EMPTY = 0


def tilt(shelf):
    free = 0
    for position, item in enumerate(shelf):
        if item == DIVIDER:
            free = position
        elif item != EMPTY:
            shelf[position] = EMPTY
            shelf[free] = item
            free += 1

OPENER_OF = {")": "(", "]": "["}


def count_sound(signs):
    still_open = []  # each opener, with the number of sound clippings that end just before it
    ending_here = 0
    total = 0
    for sign in signs:
        if sign not in OPENER_OF:
            still_open.append((sign, ending_here))
        elif still_open and still_open[-1][0] == OPENER_OF[sign]:
            _, ending_before = still_open.pop()
            ending_here = ending_before + 1
        else:
            still_open.clear()
            ending_here = 0
        total += ending_here
    return total

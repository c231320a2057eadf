from bisect import bisect_left


def fewest_repaints(doors):
    lowest_end = []
    for position, number in enumerate(doors):
        spare = number - position
        if spare < 1:
            continue
        length = bisect_left(lowest_end, spare)
        if length == len(lowest_end):
            lowest_end.append(spare)
        else:
            lowest_end[length] = spare
    return len(doors) - len(lowest_end)

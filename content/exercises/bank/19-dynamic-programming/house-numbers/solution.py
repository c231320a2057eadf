from bisect import bisect_right


def fewest_repaints(doors):
    # Kept doors leave room for those between them if number - position never falls.
    # lowest_end[k] is the lowest such value with which k + 1 kept doors can end.
    lowest_end = []
    for position, number in enumerate(doors):
        spare = number - position
        if spare < 1:
            continue
        length = bisect_right(lowest_end, spare)
        if length == len(lowest_end):
            lowest_end.append(spare)
        else:
            lowest_end[length] = spare
    return len(doors) - len(lowest_end)

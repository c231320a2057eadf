from bisect import bisect_left


def fewest_repaints(doors):
    lowest_end = []
    for number in doors:
        length = bisect_left(lowest_end, number)
        if length == len(lowest_end):
            lowest_end.append(number)
        else:
            lowest_end[length] = number
    return len(doors) - len(lowest_end)

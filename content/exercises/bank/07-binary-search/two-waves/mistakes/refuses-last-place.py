def finish_time(first, second, delay, place):
    if place >= len(first) + len(second):
        return -1

    # How many of the leading `place` runners come from the first wave?
    low = max(0, place - len(second))
    high = min(place, len(first))
    while low < high:
        middle = (low + high) // 2
        if first[middle] >= second[place - middle - 1] + delay:
            high = middle
        else:
            low = middle + 1

    last_times = []
    if low > 0:
        last_times.append(first[low - 1])
    if low < place:
        last_times.append(second[place - low - 1] + delay)
    return max(last_times)


def finish_times(first, second, questions):
    return [finish_time(first, second, delay, place) for delay, place in questions]

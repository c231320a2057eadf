def waits(trains, buses, walk):
    result = []
    for train in trains:
        at_stop = train + walk
        later = [bus for bus in buses if bus >= at_stop]
        result.append(min(later) - at_stop if later else -1)
    return result

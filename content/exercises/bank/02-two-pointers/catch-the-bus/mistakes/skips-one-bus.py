def waits(trains, buses, walk):
    result = []
    bus = 0
    for arrival in trains:
        ready = arrival + walk
        if bus < len(buses) and buses[bus] < ready:
            bus += 1
        result.append(buses[bus] - ready if bus < len(buses) else -1)
    return result

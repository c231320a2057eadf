def water_received(rain, keeps, channels):
    below = [[] for _ in rain]
    inlets = [0] * len(rain)
    for upper, lower in channels:
        below[upper].append(lower)
        inlets[lower] += 1

    received = list(rain)
    complete = [basin for basin in range(len(rain)) if inlets[basin] == 0]
    while complete:
        basin = complete.pop()
        spare = received[basin] - keeps
        for lower in below[basin]:
            received[lower] += spare // len(below[basin])
            inlets[lower] -= 1
            if inlets[lower] == 0:
                complete.append(lower)
    return received

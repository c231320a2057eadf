def water_received(rain, keeps, channels):
    below = [[] for _ in rain]
    for upper, lower in channels:
        below[upper].append(lower)

    received = list(rain)
    for basin in range(len(rain)):
        spare = max(0, received[basin] - keeps)
        for lower in below[basin]:
            received[lower] += spare // len(below[basin])
    return received

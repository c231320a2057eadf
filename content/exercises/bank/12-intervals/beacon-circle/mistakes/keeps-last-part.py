def fully_lit(track, beams):
    events = []
    for start, length in beams:
        end = start + length
        events += [(start, 1), (min(end, track), -1)]
        if end > track:
            events += [(0, 1), (end - track, -1)]
    events.sort(key=lambda event: event[0])

    total = shining = previous = 0
    for position, change in events:
        if shining == len(beams):
            total = position - previous
        shining += change
        previous = position
    return total

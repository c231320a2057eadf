def time_alone(shifts):
    events = []
    for lookout, (start, length) in enumerate(shifts):
        events.append((start, 1, lookout))
        events.append((start + length, -1, lookout))
    events.sort(key=lambda event: event[0])

    alone = [0] * len(shifts)
    on_watch = 0
    index_sum = 0  # with one lookout on watch, this is their index
    previous = None
    for time, change, lookout in events:
        if on_watch == 1:
            alone[index_sum] += time - previous
        on_watch += change
        index_sum += change * lookout
        previous = time
    return alone

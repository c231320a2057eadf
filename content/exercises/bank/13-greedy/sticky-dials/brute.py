def fewest_turns(dials, width):
    # The order of turns does not matter, and ten in one place change nothing.
    best = -1
    waiting = [(0, dials, 0)]
    while waiting:
        start, row, turns = waiting.pop()
        if any(row[:start]):
            continue  # No later turn reaches these dials.
        if start + width > len(row):
            if not any(row) and (best == -1 or turns < best):
                best = turns
            continue
        for times in range(10):
            turned = list(row)
            for i in range(start, start + width):
                turned[i] = (turned[i] + times) % 10
            waiting.append((start + 1, turned, turns + times))
    return best

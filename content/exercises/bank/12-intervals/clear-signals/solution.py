def clear_signals(signals):
    order = sorted(range(len(signals)), key=lambda index: signals[index][0])
    groups = []  # of signals that are joined by overlaps
    reach = 0
    for index in order:
        start, length = signals[index]
        if start >= reach:
            groups.append([])
        groups[-1].append(index)
        reach = max(reach, start + length)
    return sorted(group[0] for group in groups if len(group) == 1)

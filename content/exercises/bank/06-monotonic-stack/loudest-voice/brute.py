def times_heard(volumes):
    counts = [0] * len(volumes)
    for start in range(len(volumes)):
        for end in range(start + 1, len(volumes) + 1):
            group = volumes[start:end]
            counts[start + group.index(max(group))] += 1
    return counts

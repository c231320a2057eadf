def times_heard(volumes):
    starts = [0] * len(volumes)
    ends = [len(volumes) - singer for singer in range(len(volumes))]
    unbeaten = []
    for singer, volume in enumerate(volumes):
        while unbeaten and volumes[unbeaten[-1]] <= volume:
            beaten = unbeaten.pop()
            ends[beaten] = singer - beaten
        starts[singer] = singer - unbeaten[-1] if unbeaten else singer + 1
        unbeaten.append(singer)
    return [left * right for left, right in zip(starts, ends)]

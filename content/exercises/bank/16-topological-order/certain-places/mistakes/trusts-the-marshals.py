def certain_places(n, sightings):
    beat = [[] for _ in range(n)]
    ahead = [0] * n
    for faster, slower in sightings:
        beat[faster].append(slower)
        ahead[slower] += 1

    candidates = [runner for runner in range(n) if ahead[runner] == 0]
    read_out = []
    certain = True
    while candidates:
        if len(candidates) > 1:
            certain = False
        runner = candidates.pop()
        if certain:
            read_out.append(runner)
        for slower in beat[runner]:
            ahead[slower] -= 1
            if ahead[slower] == 0:
                candidates.append(slower)
    return read_out

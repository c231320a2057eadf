def finish_times(bikes):
    left = [work for _, work in bikes]
    finished = [0] * len(bikes)
    time = 0
    while any(left):
        waiting = [i for i in range(len(bikes)) if left[i] and bikes[i][0] <= time]
        if not waiting:
            time = min(bikes[i][0] for i in range(len(bikes)) if left[i])
            continue
        chosen = min(waiting, key=lambda i: (left[i], i))
        left[chosen] -= 1
        time += 1
        finished[chosen] = time
    return finished

def heaviest_run(cabins, size):
    load = sum(cabins[:size])
    best_start, best_load = 0, 0
    for start in range(1, len(cabins)):
        last = (start + size - 1) % len(cabins)
        load += cabins[last] - cabins[start - 1]
        if load > best_load:
            best_start, best_load = start, load
    return best_start

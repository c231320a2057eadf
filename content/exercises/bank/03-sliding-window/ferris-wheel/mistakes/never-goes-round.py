def heaviest_run(cabins, size):
    load = sum(cabins[:size])
    best_start, best_load = 0, load
    for start in range(1, len(cabins) - size + 1):
        last = start + size - 1
        load += cabins[last] - cabins[start - 1]
        if load > best_load:
            best_start, best_load = start, load
    return best_start

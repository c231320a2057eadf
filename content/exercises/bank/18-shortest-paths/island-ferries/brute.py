def earliest_arrival(n, ferries, start):
    def arrivals(island, minute, visited):
        if island == n - 1:
            yield minute
            return
        for a, b, every, takes in ferries:
            if a == island and b not in visited:
                leaves = minute // every * every
                if leaves < minute:
                    leaves += every
                yield from arrivals(b, leaves + takes, visited | {b})

    return min(arrivals(0, start, {0}), default=-1)

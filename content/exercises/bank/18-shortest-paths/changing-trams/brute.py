def quickest_ride(n, tracks, change):
    def journeys(stop, last_line, visited):
        if stop == n - 1:
            yield 0
            return
        for a, b, line, minutes in tracks:
            for here, there in ((a, b), (b, a)):
                if here == stop and there not in visited:
                    lost = change if last_line not in (None, line) else 0
                    for rest in journeys(there, line, visited | {there}):
                        yield lost + minutes + rest

    return min(journeys(0, None, {0}), default=-1)

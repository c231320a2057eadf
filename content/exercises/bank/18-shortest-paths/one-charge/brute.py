def day_trips(n, lanes, charge):
    def costs(place, goal, visited):
        if place == goal:
            yield 0
            return
        for a, b, cost in lanes:
            for here, there in ((a, b), (b, a)):
                if here == place and there not in visited:
                    for rest in costs(there, goal, visited | {there}):
                        yield cost + rest

    def least(start, goal):
        return min(costs(start, goal, {start}), default=float("inf"))

    return [place for place in range(1, n) if least(0, place) + least(place, 0) <= charge]

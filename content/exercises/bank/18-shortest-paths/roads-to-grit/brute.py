def roads_to_grit(n, roads):
    routes = []

    def drive(junction, visited, used, time):
        if junction == n - 1:
            routes.append((time, used))
            return
        for position, (a, b, seconds) in enumerate(roads):
            for here, there in ((a, b), (b, a)):
                if here == junction and there not in visited:
                    drive(there, visited | {there}, used + [position], time + seconds)

    drive(0, {0}, [], 0)
    quickest = min((time for time, _ in routes), default=0)
    return sorted({position for time, used in routes if time == quickest for position in used})

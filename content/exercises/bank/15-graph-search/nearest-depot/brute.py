def nearest_depots(n, roads, depots):
    def serving(village):
        within = {village}
        while True:
            found = [depot for depot in depots if depot in within]
            if found:
                return min(found)
            wider = within | {end for a, b in roads if a in within or b in within for end in (a, b)}
            if wider == within:
                return -1
            within = wider

    return [serving(village) for village in range(n)]

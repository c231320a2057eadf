def least_gas(places, burns, start):
    alight = [lamp for lamp in range(len(places)) if lamp != start]
    here = places[start]
    seconds = gas = 0
    while alight:
        lamp = min(alight, key=lambda lamp: abs(places[lamp] - here))
        alight.remove(lamp)
        seconds += abs(places[lamp] - here)
        here = places[lamp]
        gas += seconds * burns[lamp]
    return gas

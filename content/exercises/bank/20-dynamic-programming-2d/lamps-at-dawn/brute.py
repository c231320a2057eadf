from itertools import permutations


def least_gas(places, burns, start):
    def burnt(order):
        here, time, gas = places[start], 0, 0
        for lamp in order:
            time += abs(places[lamp] - here)
            here = places[lamp]
            gas += time * burns[lamp]
        return gas

    others = [lamp for lamp in range(len(places)) if lamp != start]
    return min(burnt(order) for order in permutations(others))

def least_gas(places, burns, start):
    def gas_for(order):
        here = places[start]
        seconds = gas = 0
        for lamp in order:
            seconds += abs(places[lamp] - here)
            here = places[lamp]
            gas += seconds * burns[lamp]
        return gas

    left = list(reversed(range(start)))
    right = list(range(start + 1, len(places)))
    return min(gas_for(left + right), gas_for(right + left))

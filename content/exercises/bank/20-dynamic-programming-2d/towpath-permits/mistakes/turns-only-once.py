def least_waiting(places, crews, start):
    def waiting_for(order):
        here = places[start]
        seconds = waited = 0
        for boat in order:
            seconds += abs(places[boat] - here)
            here = places[boat]
            waited += seconds * crews[boat]
        return waited

    left = list(reversed(range(start)))
    right = list(range(start + 1, len(places)))
    return min(waiting_for(left + right), waiting_for(right + left))

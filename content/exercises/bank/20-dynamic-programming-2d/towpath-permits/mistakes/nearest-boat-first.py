def least_waiting(places, crews, start):
    unseen = [boat for boat in range(len(places)) if boat != start]
    here = places[start]
    seconds = waited = 0
    while unseen:
        boat = min(unseen, key=lambda boat: abs(places[boat] - here))
        unseen.remove(boat)
        seconds += abs(places[boat] - here)
        here = places[boat]
        waited += seconds * crews[boat]
    return waited

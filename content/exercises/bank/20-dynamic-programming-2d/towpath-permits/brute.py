def least_waiting(places, crews, start):
    def least(here, time, unseen):
        to_the_left = [boat for boat in unseen if boat < here]
        to_the_right = [boat for boat in unseen if boat > here]
        totals = []
        for boat in to_the_left[-1:] + to_the_right[:1]:
            then = time + abs(places[boat] - places[here])
            rest = [other for other in unseen if other != boat]
            totals.append(then * crews[boat] + least(boat, then, rest))
        return min(totals, default=0)

    return least(start, 0, [boat for boat in range(len(places)) if boat != start])

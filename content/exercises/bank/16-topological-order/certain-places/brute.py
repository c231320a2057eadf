from itertools import permutations


def certain_places(n, sightings):
    orders = [
        order
        for order in permutations(range(n))
        if all(order.index(a) < order.index(b) for a, b in sightings)
    ]
    read_out = []
    for place in range(n):
        runners = {order[place] for order in orders}
        if len(runners) != 1:
            break
        read_out.append(runners.pop())
    return read_out

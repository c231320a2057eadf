from itertools import permutations


def first_bunting(flags):
    best = ""
    for order in permutations(flags):
        if all(order[i] != order[i - 1] for i in range(1, len(order))):
            line = "".join(order)
            if best == "" or line < best:
                best = line
    return best

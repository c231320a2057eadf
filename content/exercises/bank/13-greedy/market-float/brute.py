from itertools import permutations


def money_needed(order):
    in_hand = 0
    lowest = 0
    for outlay, payment in order:
        in_hand -= outlay
        lowest = min(lowest, in_hand)
        in_hand += payment
    return -lowest


def least_money(jobs):
    return min(money_needed(order) for order in permutations(jobs))

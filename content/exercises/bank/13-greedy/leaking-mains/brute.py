from itertools import permutations


def loss(order):
    clock = 0
    litres = 0
    for minutes, rate in order:
        clock += minutes
        litres += clock * rate
    return litres


def least_loss(leaks):
    return min(loss(order) for order in permutations(leaks))

from itertools import permutations


def running_order(n, rules):
    orders = [
        list(order)
        for order in permutations(range(n))
        if all(order.index(a) < order.index(b) for a, b in rules)
    ]
    return min(orders, key=lambda order: [order.index(act) for act in range(n)], default=[])

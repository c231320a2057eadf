from functools import cache


def running_order(n, rules):
    @cache
    def best_order(left):
        if not left:
            return []
        orders = [
            [act] + best_order(left - {act})
            for act in left
            if not any(a in left and b == act for a, b in rules)
        ]
        orders = [order for order in orders if len(order) == len(left)]
        return min(orders, key=lambda order: [order.index(act) for act in sorted(left)], default=[])

    return best_order(frozenset(range(n)))

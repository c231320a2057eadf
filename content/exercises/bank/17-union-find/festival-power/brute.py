from functools import cache


def cheapest_wiring(n, cables, generators):
    @cache
    def cheapest(powered):
        if len(powered) == n:
            return 0
        best = float("inf")
        for a, b, price in cables:
            if (a in powered) != (b in powered):
                best = min(best, price + cheapest(powered | {a, b}))
        return best

    total = cheapest(frozenset(generators))
    return -1 if total == float("inf") else total

from functools import cache


def running_order(n: int, rules: list[tuple[int, int]]) -> list[int]:
    def slots(order: list[int]) -> list[int]:
        """When each act goes on, youngest first."""
        return [order.index(act) for act in sorted(order)]

    @cache
    def best(left: frozenset[int]) -> list[int] | None:
        """The school's choice of order for the acts left, or None if there is none."""
        if not left:
            return []
        orders = []
        for act in left:
            if any(a in left and b == act for a, b in rules):
                continue
            rest = best(left - {act})
            if rest is not None:
                orders.append([act, *rest])
        return min(orders, key=slots, default=None)

    return best(frozenset(range(n))) or []

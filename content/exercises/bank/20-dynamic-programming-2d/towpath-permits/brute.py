from functools import cache


def least_waiting(places: list[int], crews: list[int], start: int) -> int:
    @cache
    def waiting(here: int, left: frozenset[int]) -> int:
        """Try every boat next. Everyone still without a permit waits out the walk."""
        people = sum(crews[boat] for boat in left)
        options = [
            people * abs(places[boat] - places[here]) + waiting(boat, left - {boat})
            for boat in left
        ]
        return min(options, default=0)

    return waiting(start, frozenset(range(len(places))) - {start})

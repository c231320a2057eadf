from functools import cache


def certain_places(n: int, sightings: list[tuple[int, int]]) -> list[int]:
    @cache
    def possible(left: frozenset[int]) -> set[tuple[int, int]]:
        """Every (place, runner) in any order in which the runners left can finish."""
        found = set()
        for runner in left:
            if any(a in left and b == runner for a, b in sightings):
                continue
            rest = left - {runner}
            if not rest or possible(rest):
                found |= {(n - len(left), runner)} | possible(rest)
        return found

    read_out = []
    for place in range(n):
        runners = [r for p, r in possible(frozenset(range(n))) if p == place]
        if len(runners) != 1:
            break
        read_out.append(runners[0])
    return read_out

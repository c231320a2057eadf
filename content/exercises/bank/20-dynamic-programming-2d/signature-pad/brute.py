from functools import cache


def signature_gap(stored: list[int], fresh: list[int]) -> int:
    @cache
    def cost_from(i: int, j: int) -> int:
        onward = [
            cost_from(a, b)
            for a, b in [(i + 1, j), (i, j + 1), (i + 1, j + 1)]
            if a < len(stored) and b < len(fresh)
        ]
        return abs(stored[i] - fresh[j]) + min(onward, default=0)

    return cost_from(0, 0)

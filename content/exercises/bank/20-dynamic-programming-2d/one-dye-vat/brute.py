from functools import cache


def fewest_washes(first: str, second: str) -> int:
    @cache
    def washes(a: str, b: str, vat: str | None) -> int:
        options = []
        for taken, other in [(a, b), (b, a)]:
            if taken:
                wash = 0 if vat in (None, taken[0]) else 1
                options.append(wash + washes(taken[1:], other, taken[0]))
        return min(options, default=0)

    return washes(first, second, None)

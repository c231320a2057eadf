from itertools import accumulate


def least_gas(places, burns, start):
    before = [0, *accumulate(burns)]
    n = len(places)

    best = {(start, start): 0}
    for _ in range(n - 1):
        longer = {}
        for (here, far), gas in best.items():
            left, right = min(here, far), max(here, far)
            burning = before[left] + before[n] - before[right + 1]
            for lamp, other_end in [(left - 1, right), (right + 1, left)]:
                if 0 <= lamp < n:
                    total = gas + (burning - burns[lamp]) * abs(places[lamp] - places[here])
                    longer[lamp, other_end] = min(total, longer.get((lamp, other_end), total))
        best = longer
    return min(best.values())

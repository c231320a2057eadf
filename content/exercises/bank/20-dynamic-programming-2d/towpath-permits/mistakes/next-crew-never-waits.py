from itertools import accumulate


def least_waiting(places, crews, start):
    before = [0, *accumulate(crews)]
    n = len(places)

    best = {(start, start): 0}
    for _ in range(n - 1):
        longer = {}
        for (here, far), waited in best.items():
            left, right = min(here, far), max(here, far)
            waiting = before[left] + before[n] - before[right + 1]
            for boat, other_end in [(left - 1, right), (right + 1, left)]:
                if 0 <= boat < n:
                    total = waited + (waiting - crews[boat]) * abs(places[boat] - places[here])
                    longer[boat, other_end] = min(total, longer.get((boat, other_end), total))
        best = longer
    return min(best.values())

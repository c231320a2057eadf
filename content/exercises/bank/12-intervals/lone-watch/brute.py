from itertools import pairwise


def time_alone(shifts):
    marks = {start for start, _ in shifts} | {start + length for start, length in shifts}
    alone = [0] * len(shifts)
    for a, b in pairwise(sorted(marks)):
        on_watch = [i for i, (start, length) in enumerate(shifts) if start <= a < start + length]
        if len(on_watch) == 1:
            alone[on_watch[0]] += b - a
    return alone

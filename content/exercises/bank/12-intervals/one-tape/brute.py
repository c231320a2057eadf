from itertools import pairwise


def surviving(takes):
    marks = {start for start, _ in takes} | {start + length for start, length in takes}
    heard = [0] * len(takes)
    for a, b in pairwise(sorted(marks)):
        here = [i for i, (start, length) in enumerate(takes) if start <= a < start + length]
        if here:
            heard[here[-1]] += b - a
    return heard

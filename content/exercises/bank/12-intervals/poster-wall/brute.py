from itertools import pairwise


def visible_widths(posters):
    marks = {start for start, _ in posters} | {start + width for start, width in posters}
    showing = [0] * len(posters)
    for a, b in pairwise(sorted(marks)):
        here = [i for i, (start, width) in enumerate(posters) if start <= a < start + width]
        if here:
            showing[here[-1]] += b - a
    return showing

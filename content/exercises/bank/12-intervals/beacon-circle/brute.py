from itertools import pairwise


def fully_lit(track, beams):
    marks = {0, track}
    for start, length in beams:
        marks |= {start, (start + length) % track}
    total = 0
    for a, b in pairwise(sorted(marks)):
        if all((a - start) % track < length for start, length in beams):
            total += b - a
    return total

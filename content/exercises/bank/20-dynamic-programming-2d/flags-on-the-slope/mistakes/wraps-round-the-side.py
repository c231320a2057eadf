import math


def most_flags(slope):
    above = [0] * len(slope[0])
    for row in slope:
        best = []
        for column, square in enumerate(row):
            flags = max(above[column - 1], *above[column : column + 2])
            if square == "#":
                flags = -math.inf
            elif square == "*":
                flags += 1
            best.append(flags)
        above = best
    return max(-1, *above)

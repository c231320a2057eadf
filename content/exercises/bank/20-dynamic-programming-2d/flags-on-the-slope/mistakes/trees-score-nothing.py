def most_flags(slope):
    above = [0] * len(slope[0])
    for row in slope:
        best = []
        for column, square in enumerate(row):
            flags = max(above[max(0, column - 1) : column + 2])
            if square == "#":
                flags = 0
            elif square == "*":
                flags += 1
            best.append(flags)
        above = best
    return max(-1, *above)

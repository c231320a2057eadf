def most_flags(slope):
    def runs(row, column, flags):
        if not 0 <= column < len(slope[0]) or slope[row][column] == "#":
            return
        if slope[row][column] == "*":
            flags += 1
        if row == len(slope) - 1:
            yield flags
            return
        for step in (-1, 0, 1):
            yield from runs(row + 1, column + step, flags)

    return max(
        (flags for column in range(len(slope[0])) for flags in runs(0, column, 0)), default=-1
    )

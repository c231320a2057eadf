def read_heights(line):
    heights = []
    for piece in line.split():
        heights.append(int(piece))
    return heights


def spread(heights):
    if len(heights) == 0:
        return 0
    return max(heights) - min(heights)


def gap(line):
    return spread(read_heights(line))

def read_heights(line):
    heights = []
    for piece in line.split():
        heights.append(piece)
    return heights


def spread(heights):
    if len(heights) == 0:
        return 0
    return int(max(heights)) - int(min(heights))


def gap(line):
    return spread(read_heights(line))

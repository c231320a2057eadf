def bare_neighbours(snow, row, column):
    count = 0
    for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
        if 0 <= r < len(snow) and 0 <= c < len(snow[0]) and snow[r][c] == 0:
            count += 1
    return count


def thaw(snow):
    evening = []
    for row in range(len(snow)):
        depths = []
        for column in range(len(snow[row])):
            depths.append(max(0, snow[row][column] - bare_neighbours(snow, row, column)))
        evening.append(depths)
    return evening

def fewest_moves(floor):
    to_the_right = {(0, 1): (1, 0), (1, 0): (0, -1), (0, -1): (-1, 0), (-1, 0): (0, 1)}
    within = {(0, 0, (0, 1))}
    moves = 0
    while not any(floor[r][c] == "X" for r, c, _ in within):
        wider = set(within)
        for r, c, facing in within:
            for way in (facing, to_the_right[facing]):
                row, column = r + way[0], c + way[1]
                if (
                    0 <= row < len(floor)
                    and 0 <= column < len(floor[0])
                    and floor[row][column] != "#"
                ):
                    wider.add((row, column, way))
        if wider == within:
            return -1
        within = wider
        moves += 1
    return moves

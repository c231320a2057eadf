from collections import deque

CLOCKWISE = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # east, south, west, north


def fewest_moves(floor):
    height, width = len(floor), len(floor[0])
    seen = {(0, 0, 0)}
    queue = deque([(0, 0, 0, 0)])
    while queue:
        row, column, facing, moves = queue.popleft()
        if floor[row][column] == "X":
            return moves
        for heading in [facing, (facing - 1) % 4]:
            down, across = CLOCKWISE[heading]
            r, c = row + down, column + across
            if 0 <= r < height and 0 <= c < width and floor[r][c] != "#":
                if (r, c, heading) not in seen:
                    seen.add((r, c, heading))
                    queue.append((r, c, heading, moves + 1))
    return -1

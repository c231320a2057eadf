DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def count_routes(lawn, turns):
    uncut = {
        (row, column)
        for row, squares in enumerate(lawn)
        for column, square in enumerate(squares)
        if square == "."
    }

    def routes_from(row, column, heading, turns_left):
        if turns_left < 0:
            return 0
        uncut.remove((row, column))
        routes = 0 if uncut else 1
        for direction in DIRECTIONS:
            down, right = direction
            if (row + down, column + right) in uncut:
                cost = 0 if heading == direction else 1
                routes += routes_from(row + down, column + right, direction, turns_left - cost)
        uncut.add((row, column))
        return routes

    return routes_from(0, 0, (0, 1), turns)

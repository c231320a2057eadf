def count_routes(lawn, turns):
    grass = {(r, c) for r, row in enumerate(lawn) for c, square in enumerate(row) if square == "."}
    routes = [[(0, 0)]]
    for _ in range(len(grass) - 1):
        longer = []
        for route in routes:
            r, c = route[-1]
            for square in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if square in grass and square not in route:
                    longer.append([*route, square])
        routes = longer
    count = 0
    for route in routes:
        moves = [
            (route[i][0] - route[i - 1][0], route[i][1] - route[i - 1][1])
            for i in range(1, len(route))
        ]
        if sum(moves[i] != moves[i - 1] for i in range(1, len(moves))) <= turns:
            count += 1
    return count

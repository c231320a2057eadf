park = ["....", ".#..", "...."]
routes = [[0] * 4 for _ in range(3)]
routes[0][0] = 1
for row in range(3):
    for column in range(4):
        if park[row][column] == ".":
            if row > 0:
                routes[row][column] += routes[row - 1][column]
            if column > 0:
                routes[row][column] += routes[row][column - 1]
    print(*routes[row])

STEPS = {"E": (1, 0), "W": (-1, 0), "N": (0, 1), "S": (0, -1)}


def mown_again(route, trees):
    x, y = 0, 0
    mown = {(x, y)}
    again = set()
    for letter in route:
        east, north = STEPS[letter]
        square = (x + east, y + north)
        if square in trees:
            square = (x, y)
        if square in mown:
            again.add(square)
        mown.add(square)
        x, y = square
    return list(again)

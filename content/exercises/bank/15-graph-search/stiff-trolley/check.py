def valid(floor):
    return floor[0][0] != "#"


def far_bay():
    rows = [
        "".join("#" if row % 2 and column % 2 else "." for column in range(119))
        for row in range(119)
    ]
    return [rows + ["#" * 60 + "X" + "#" * 58]]

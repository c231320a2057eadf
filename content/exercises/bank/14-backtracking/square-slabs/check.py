def large_yard():
    return [["#......."] + ["........"] * 7]


def odd_corners():
    return [["......#."] + ["........"] * 6 + ["#......."]]

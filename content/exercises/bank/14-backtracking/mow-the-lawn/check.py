def valid(lawn, turns):
    return lawn[0][0] == "."


def open_lawn():
    return [["....."] * 5, 11]

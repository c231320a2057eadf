def pillared_hall():
    rows = ["#" + ("." * 248 if row % 2 else ".#" * 124) + "#" for row in range(1, 249)]
    return [["#" * 250] + rows + ["#" * 250]]


def winding_passage():
    lane = "#" + "." * 248 + "#"
    bends = ["#." + "#" * 248, "#" * 248 + ".#"]
    return [[lane if row % 2 else bends[row // 2 % 2] for row in range(249)] + ["#" * 250]]

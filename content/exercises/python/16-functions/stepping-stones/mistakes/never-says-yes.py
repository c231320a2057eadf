def can_cross(path, reach):
    water = 0
    for place in path:
        if place == "o":
            water = 0
        else:
            water += 1
        if water > reach:
            return False

def can_cross(path, reach):
    return path.count("~") <= reach

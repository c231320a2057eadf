def fewest_washes(first, second):
    fillings = 0
    while first or second:
        colour = (first or second)[0]
        first, second = first.lstrip(colour), second.lstrip(colour)
        fillings += 1
    return fillings - 1

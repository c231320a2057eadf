def valid(first, second, levels):
    return first[0] <= first[1] and second[0] <= second[1]

def count_flips(start, visitors):
    flips = 0
    while visitors > 0:
        flips += visitors
        visitors >>= 1
    return flips

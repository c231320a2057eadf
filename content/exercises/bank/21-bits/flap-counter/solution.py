def count_flips(start, visitors):
    end = start + visitors
    flips = 0
    while end > 0:
        flips += end - start  # the lowest flap flips at every step
        start >>= 1  # and the others are a counter of their own
        end >>= 1
    return flips

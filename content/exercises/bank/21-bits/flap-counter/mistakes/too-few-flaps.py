def count_flips(start, visitors):
    end = start + visitors
    flips = 0
    while start > 0:
        flips += end - start
        start >>= 1
        end >>= 1
    return flips

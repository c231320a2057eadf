def count_flips(start, visitors):
    flips = 0
    for count in range(start, start + visitors):
        before, after = format(count, "064b"), format(count + 1, "064b")
        flips += sum(before[flap] != after[flap] for flap in range(64))
    return flips

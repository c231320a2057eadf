def best_stamps(stamps, postage):
    total = count = 0
    for stamp in sorted(stamps, reverse=True):
        total += stamp
        count += 1
        if total >= postage:
            return (total, count)
    return (-1, -1)

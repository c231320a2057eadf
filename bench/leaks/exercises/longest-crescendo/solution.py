def longest_crescendo(volumes):
    best = 0
    run = 0
    for i in range(len(volumes)):
        if i > 0 and volumes[i] > volumes[i - 1]:
            run += 1
        else:
            run = 1
        best = max(best, run)
    return best

def largest_group(sheep, energy):
    best = 0
    left = 0
    for right, position in enumerate(sheep):
        while position - sheep[left] > energy:
            left += 1
        best = max(best, right - left + 1)
    return best

def largest_group(sheep, energy):
    best = 0
    left = 0
    cost = 0  # of driving sheep[left : right + 1] to the middle one of them
    for right, position in enumerate(sheep):
        cost += position - sheep[(left + right) // 2]
        while cost > energy:
            cost -= sheep[(left + right + 1) // 2] - sheep[left]
            left += 1
        best = max(best, right - left + 1)
    return best

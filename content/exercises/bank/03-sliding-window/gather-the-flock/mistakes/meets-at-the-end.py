def largest_group(sheep, energy):
    best = 0
    left = 0
    cost = 0  # of driving sheep[left : right + 1] to the last of them
    for right, position in enumerate(sheep):
        cost += (position - sheep[right - 1]) * (right - left)
        while cost > energy:
            cost -= position - sheep[left]
            left += 1
        best = max(best, right - left + 1)
    return best

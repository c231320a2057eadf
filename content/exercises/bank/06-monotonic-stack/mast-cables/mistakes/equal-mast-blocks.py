def cable_length(masts):
    groups = []  # unblocked masts by height: height, count, sum of positions, last position
    total = 0
    for position, height in enumerate(masts):
        count, position_sum = 1, position
        while groups and groups[-1][0] <= height:
            other_height, other_count, other_sum, _ = groups.pop()
            total += other_count * position - other_sum
        if groups:
            total += position - groups[-1][3]
        groups.append((height, count, position_sum, position))
    return total

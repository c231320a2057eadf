def least_grumbling(ideal, longest, legs):
    if not legs:
        return 0
    return min(
        (sum(legs[:count]) - ideal) ** 2 + least_grumbling(ideal, longest, legs[count:])
        for count in range(1, len(legs) + 1)
        if sum(legs[:count]) <= longest
    )

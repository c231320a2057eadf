import math


def least_grumbling(ideal, longest, legs):
    least = [0]
    for end in range(1, len(legs) + 1):
        best = math.inf
        day = 0
        for start in reversed(range(end)):
            day += legs[start]
            best = min(best, least[start] + (day - ideal) ** 2)
        least.append(best)
    return least[-1]

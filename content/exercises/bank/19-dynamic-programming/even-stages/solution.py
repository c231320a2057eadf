import math


def least_grumbling(ideal, longest, legs):
    least = [0]  # least[k] is for the first k legs, with a night after them
    for end in range(1, len(legs) + 1):
        best = math.inf
        day = 0
        for start in reversed(range(end)):
            day += legs[start]
            if day > longest:
                break
            best = min(best, least[start] + (day - ideal) ** 2)
        least.append(best)
    return least[-1]

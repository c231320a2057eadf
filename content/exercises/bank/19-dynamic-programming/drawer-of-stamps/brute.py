from itertools import combinations


def best_stamps(stamps, postage):
    choices = (
        (sum(chosen), count)
        for count in range(len(stamps) + 1)
        for chosen in combinations(stamps, count)
        if sum(chosen) >= postage
    )
    return min(choices, default=(-1, -1))

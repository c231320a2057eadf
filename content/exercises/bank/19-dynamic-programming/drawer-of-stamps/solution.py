import math


def best_stamps(stamps, postage):
    if sum(stamps) < postage:
        return (-1, -1)

    # From a total this high, any one stamp could be peeled off.
    too_much = postage + max(stamps)
    fewest = [0] + [math.inf] * too_much
    for stamp in stamps:
        for total in reversed(range(stamp, too_much)):
            fewest[total] = min(fewest[total], fewest[total - stamp] + 1)

    total = postage
    while fewest[total] == math.inf:
        total += 1
    return (total, fewest[total])

import math


def best_stamps(stamps, postage):
    if sum(stamps) < postage:
        return (-1, -1)

    too_much = postage + max(stamps)
    fewest = [0] + [math.inf] * too_much
    for stamp in stamps:
        for total in reversed(range(stamp, too_much)):
            fewest[total] = min(fewest[total], fewest[total - stamp] + 1)

    return (-1, -1) if fewest[postage] == math.inf else (postage, fewest[postage])

def level(bar):
    if bar is None:
        return 0, 0
    left, left_clay = level(bar.left)
    right, right_clay = level(bar.right)
    clay = abs(left - right)
    return bar.value + 2 * max(left, right), clay


def clay_needed(mobile):
    return level(mobile)[1]

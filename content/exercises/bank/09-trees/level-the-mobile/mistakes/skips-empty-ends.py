def level(bar):
    if bar is None:
        return 0, 0
    left, left_clay = level(bar.left)
    right, right_clay = level(bar.right)
    if bar.left is None or bar.right is None:
        return bar.value + left + right, left_clay + right_clay
    clay = left_clay + right_clay + abs(left - right)
    return bar.value + 2 * max(left, right), clay


def clay_needed(mobile):
    return level(mobile)[1]

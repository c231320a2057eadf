def level(bar):
    """Returns the weight of the subtree once it is level, and how much of that is clay."""
    if bar is None:
        return 0, 0
    left, left_clay = level(bar.left)
    right, right_clay = level(bar.right)
    clay = left_clay + right_clay + abs(left - right)
    return bar.value + 2 * max(left, right), clay


def clay_needed(mobile):
    return level(mobile)[1]

def found_between(node, low, high):
    if node is None:
        return []
    guess = node.value
    lower = found_between(node.left, low, guess - 1)
    higher = found_between(node.right, guess + 1, high)
    here = [guess] if low <= guess <= high else []
    return lower + here + higher


def secrets_found(plan):
    return found_between(plan, 1, 1_000_000_000)

def found_between(node, low, high):
    if node is None:
        return []
    guess = node.value
    lower = found_between(node.left, low, min(high, guess))
    higher = found_between(node.right, max(low, guess), high)
    here = [guess] if low <= guess <= high else []
    return lower + here + higher


def secrets_found(plan):
    return found_between(plan, 1, 1_000_000_000)

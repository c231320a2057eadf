def squeeze(stack):
    # Neighbours of one colour are best dyed together, so they count as one piece.
    return [colour for i, colour in enumerate(stack) if i == 0 or colour != stack[i - 1]]


def fewest_washes(first, second):
    first, second = squeeze(first), squeeze(second)
    # shared[i][j] is the most fillings of the vat that the first i and the first j can share.
    shared = [[0] * (len(second) + 1) for _ in range(len(first) + 1)]
    for i, a in enumerate(first, 1):
        for j, b in enumerate(second, 1):
            if a == b:
                shared[i][j] = shared[i - 1][j - 1] + 1
            else:
                shared[i][j] = max(shared[i - 1][j], shared[i][j - 1])
    fillings = len(first) + len(second) - shared[-1][-1]
    return fillings - 1

def fewest_washes(first, second):
    shared = [[0] * (len(second) + 1) for _ in range(len(first) + 1)]
    for i, a in enumerate(first, 1):
        for j, b in enumerate(second, 1):
            if a == b:
                shared[i][j] = shared[i - 1][j - 1] + 1
            else:
                shared[i][j] = max(shared[i - 1][j], shared[i][j - 1])
    return len(first) + len(second) - shared[-1][-1] - 1

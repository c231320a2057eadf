def signature_gap(stored, fresh):
    best = float("inf")

    def move(i, j, total):
        nonlocal best
        if i == len(stored) or j == len(fresh):
            return
        total += abs(stored[i] - fresh[j])
        if total >= best:
            return
        if (i, j) == (len(stored) - 1, len(fresh) - 1):
            best = total
        move(i + 1, j + 1, total)
        move(i + 1, j, total)
        move(i, j + 1, total)

    move(0, 0, 0)
    return best

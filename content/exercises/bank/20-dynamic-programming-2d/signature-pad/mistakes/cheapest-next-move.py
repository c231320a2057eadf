def signature_gap(stored, fresh):
    i = j = 0
    total = abs(stored[0] - fresh[0])
    while i < len(stored) - 1 or j < len(fresh) - 1:
        moves = [(i + 1, j + 1), (i + 1, j), (i, j + 1)]
        moves = [(a, b) for a, b in moves if a < len(stored) and b < len(fresh)]
        i, j = min(moves, key=lambda move: abs(stored[move[0]] - fresh[move[1]]))
        total += abs(stored[i] - fresh[j])
    return total

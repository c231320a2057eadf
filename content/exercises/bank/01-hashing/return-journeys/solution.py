def count_singles(trips):
    unmatched = {}
    for start, end in trips:
        if start == end:
            continue
        if unmatched.get((end, start), 0) > 0:
            unmatched[end, start] -= 1
        else:
            unmatched[start, end] = unmatched.get((start, end), 0) + 1
    return sum(unmatched.values())

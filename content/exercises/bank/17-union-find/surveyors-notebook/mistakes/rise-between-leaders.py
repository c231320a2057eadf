def wrong_notes(n, notes):
    parent = list(range(n))
    above = [0] * n

    def find(peg):
        height = 0
        while parent[peg] != peg:
            above[peg] += above[parent[peg]]
            parent[peg] = parent[parent[peg]]
            height += above[peg]
            peg = parent[peg]
        return peg, height

    wrong = []
    for position, (a, b, rise) in enumerate(notes):
        first, height_a = find(a)
        second, height_b = find(b)
        if first != second:
            parent[second] = first
            above[second] = rise
        elif height_b - height_a != rise:
            wrong.append(position)
    return wrong

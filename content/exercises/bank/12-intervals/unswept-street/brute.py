def unswept(street, sweeps):
    dirty = [(0, street)]
    for start, length in sweeps:
        pieces = []
        for a, b in dirty:
            pieces += [(a, min(b, start)), (max(a, start + length), b)]
        dirty = [(a, b) for a, b in pieces if a < b]
    return [(a, b - a) for a, b in dirty]

def whole_hillside():
    n = 50_000
    height = [i * i % 100_003 for i in range(n)]
    pairs = [(0, i) if i % 2 else (i, 0) for i in range(1, n)]
    pairs += [(i, i * 31_337 % n) for i in range(10_000)]
    notes = [(a, b, height[b] - height[a]) for a, b in pairs]
    for position in [51_000, 55_555, 59_998]:
        a, b, rise = notes[position]
        notes[position] = (a, b, rise + 1)
    return [n, notes]

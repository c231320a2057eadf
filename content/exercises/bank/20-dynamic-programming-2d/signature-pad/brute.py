def signature_gap(stored, fresh):
    def lowest(i, j):
        onward = [
            lowest(a, b)
            for a, b in ((i + 1, j), (i, j + 1), (i + 1, j + 1))
            if a < len(stored) and b < len(fresh)
        ]
        return abs(stored[i] - fresh[j]) + min(onward, default=0)

    return lowest(0, 0)

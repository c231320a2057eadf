def fewest_washes(first, second):
    def fewest(a, b, vat):
        if not a and not b:
            return 0
        best = float("inf")
        if a:
            best = (a[0] != vat) + fewest(a[1:], b, a[0])
        if b:
            best = min(best, (b[0] != vat) + fewest(a, b[1:], b[0]))
        return best

    return min(fewest(first, second, first[0]), fewest(first, second, second[0]))

def dry_taps(n, pipes, shut):
    wet = set() if 0 in shut else {0}
    changed = True
    while changed:
        changed = False
        for a, b in pipes:
            if a in wet and b not in wet and b not in shut:
                wet.add(b)
                changed = True
    return [junction for junction in range(n) if junction not in wet and junction not in shut]

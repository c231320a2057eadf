def unswept(street, sweeps):
    gaps = []
    reach = 0  # the furthest that any sweep so far has gone
    for start, length in sorted(sweeps):
        if start >= street:
            break
        if start > reach:
            gaps.append((reach, start - reach))
        reach = max(reach, start + length)
    if reach < street:
        gaps.append((reach, street - reach))
    return gaps

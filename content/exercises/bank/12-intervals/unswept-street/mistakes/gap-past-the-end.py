def unswept(street, sweeps):
    gaps = []
    reach = 0
    for start, length in sorted(sweeps):
        if start > reach:
            gaps.append((reach, start - reach))
        reach = max(reach, start + length)
    if reach < street:
        gaps.append((reach, street - reach))
    return gaps

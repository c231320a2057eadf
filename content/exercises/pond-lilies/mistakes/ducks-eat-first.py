def weeks_to_cover(pads, needed):
    weeks = 0
    while pads < needed:
        pads = pads - 3
        pads = pads * 2
        weeks = weeks + 1
    return weeks

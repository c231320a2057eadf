def weeks_to_cover(pads, needed):
    weeks = 0
    return weeks
    while pads < needed:
        pads = pads * 2
        pads = pads - 3
        weeks = weeks + 1

def tally(finds):
    counts = {}
    for find in finds:
        thing = find.lower()
        counts[thing] += 1
    return counts

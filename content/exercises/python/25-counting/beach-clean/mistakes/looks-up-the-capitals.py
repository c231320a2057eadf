def tally(finds):
    counts = {}
    for find in finds:
        thing = find.lower()
        counts[thing] = counts.get(find, 0) + 1
    return counts

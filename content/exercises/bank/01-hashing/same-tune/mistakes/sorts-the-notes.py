def count_matches(tunes):
    counts = {}
    pairs = 0
    for tune in tunes:
        shape = tuple([note - min(tune) for note in sorted(tune)])
        earlier = counts.get(shape, 0)
        pairs += earlier
        counts[shape] = earlier + 1
    return pairs

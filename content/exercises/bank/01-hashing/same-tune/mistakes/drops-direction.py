def count_matches(tunes):
    counts = {}
    pairs = 0
    for tune in tunes:
        shape = tuple([abs(note - tune[0]) for note in tune])
        earlier = counts.get(shape, 0)
        pairs += earlier
        counts[shape] = earlier + 1
    return pairs

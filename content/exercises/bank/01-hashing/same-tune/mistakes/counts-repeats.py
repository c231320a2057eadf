def count_matches(tunes):
    counts = {}
    pairs = 0
    for tune in tunes:
        shape = tuple([note - tune[0] for note in tune])
        earlier = counts.get(shape, 0)
        if earlier > 0:
            pairs += 1
        counts[shape] = earlier + 1
    return pairs

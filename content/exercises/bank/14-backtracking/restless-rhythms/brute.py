def rhythms(notes, beats):
    # bars[n] holds every list of notes that lasts n beats, with or without repeats.
    bars = [[[]]]
    for length in range(1, beats + 1):
        bars.append(
            [[*bar, note] for note in notes if note <= length for bar in bars[length - note]]
        )
    return [bar for bar in bars[beats] if all(bar[i] != bar[i - 1] for i in range(1, len(bar)))]

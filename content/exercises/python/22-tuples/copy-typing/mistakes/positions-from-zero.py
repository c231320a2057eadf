def slips(original, typed):
    length = max(len(original), len(typed))
    original += "_" * (length - len(original))
    typed += "_" * (length - len(typed))

    found = []
    for position, (wanted, got) in enumerate(zip(original, typed)):
        if wanted != got:
            found.append((position, wanted, got))
    return found

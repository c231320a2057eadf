def slips(original, typed):
    found = []
    for position, (wanted, got) in enumerate(zip(original, typed), 1):
        if wanted != got:
            found.append((position, wanted, got))
    return found

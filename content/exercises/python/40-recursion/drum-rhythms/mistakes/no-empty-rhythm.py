def rhythms(beats, notes):
    if beats == 0:
        return []
    found = []
    for first in notes:
        if first <= beats:
            for rest in rhythms(beats - first, notes):
                found.append([first] + rest)
    return found

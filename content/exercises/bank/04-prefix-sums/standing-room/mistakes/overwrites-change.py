def standing_minutes(minutes, seats, groups):
    change = [0] * minutes
    for first, length, people in groups:
        change[first] = people
        if first + length < minutes:
            change[first + length] -= people

    aboard = 0
    standing = 0
    for difference in change:
        aboard += difference
        standing += max(0, aboard - seats)
    return standing

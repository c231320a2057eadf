def standing_minutes(minutes, seats, groups):
    total = 0
    for minute in range(minutes):
        aboard = 0
        for first, length, people in groups:
            if first <= minute < first + length:
                aboard += people
        if aboard > seats:
            total += aboard - seats
    return total

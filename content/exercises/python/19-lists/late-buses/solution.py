def late_by(journeys, planned):
    delays = []
    for minutes in journeys:
        delay = minutes - planned
        if delay > 0:
            delays.append(delay)
    return delays

def late_by(journeys, planned):
    for minutes in journeys:
        delays = []
        delay = minutes - planned
        if delay > 0:
            delays.append(delay)
    return delays

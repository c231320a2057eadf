MINUTES_PER_HOUR = 60
MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR


def to_minutes(clock):
    return int(clock[:2]) * MINUTES_PER_HOUR + int(clock[3:])


def to_clock(minutes):
    return f"{minutes // MINUTES_PER_HOUR:02}:{minutes % MINUTES_PER_HOUR:02}"


def halfway(start, end):
    length = to_minutes(end) - to_minutes(start)
    if length < 0:
        length += MINUTES_PER_DAY
    middle = to_minutes(start) + length // 2
    return to_clock(middle)

def to_minutes(clock):
    pass


def to_clock(minutes):
    pass


def halfway(start, end):
    pass

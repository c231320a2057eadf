from itertools import islice

MINUTES_IN_A_DAY = 24 * 60


def departures(first, gap):
    minutes = first
    while True:
        yield f"{minutes // 60:02}:{minutes % 60:02}"
        minutes = minutes + gap


# Leave everything below as it is. Hone uses it to try out your code.
def timetable(first, gap, count):
    return list(islice(departures(first, gap), count))

from itertools import islice


def departures(first, gap):
    pass


# Leave everything below as it is. Hone uses it to try out your code.
def timetable(first, gap, count):
    return list(islice(departures(first, gap), count))

def valid(gap, events):
    times = [time for event, time in events]
    return times == sorted(times)

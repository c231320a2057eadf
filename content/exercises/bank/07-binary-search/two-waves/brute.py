def finish_times(first, second, questions):
    result = []
    for delay, place in questions:
        times = sorted(first + [time + delay for time in second])
        result.append(times[place - 1] if place <= len(times) else -1)
    return result

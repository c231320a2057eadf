def most_takings(takings):
    return sum(max(day) for day in takings)

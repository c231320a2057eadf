def most_takings(takings):
    return max(sum(day[0] for day in takings), sum(day[1] for day in takings))

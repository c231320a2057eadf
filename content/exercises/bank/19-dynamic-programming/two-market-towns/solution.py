def most_takings(takings):
    on_hill = at_harbour = 0  # the most with which you can end the day in each town
    for hill, harbour in takings:
        on_hill, at_harbour = max(on_hill + hill, at_harbour), max(at_harbour + harbour, on_hill)
    return max(on_hill, at_harbour)

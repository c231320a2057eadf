def most_takings(takings):
    on_hill = at_harbour = 0
    for hill, harbour in takings:
        on_hill = max(on_hill + hill, at_harbour)
        at_harbour = max(at_harbour + harbour, on_hill)
    return max(on_hill, at_harbour)

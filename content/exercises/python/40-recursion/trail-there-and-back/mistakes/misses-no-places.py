def whole_walk(places):
    if len(places) == 1:
        return places
    first = places[0]
    return [first] + whole_walk(places[1:]) + [first]

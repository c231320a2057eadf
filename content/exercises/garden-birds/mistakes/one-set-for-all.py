def loyal_birds(sightings):
    houses_of = {}
    empty = set()
    for house, bird in sightings:
        if bird not in houses_of:
            houses_of[bird] = empty
        houses_of[bird].add(house)
    return {bird for bird, houses in houses_of.items() if len(houses) == 1}

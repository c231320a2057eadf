def loyal_birds(sightings):
    houses_of = {}
    for house, bird in sightings:
        houses_of[bird] = {house}
    return {bird for bird, houses in houses_of.items() if len(houses) == 1}

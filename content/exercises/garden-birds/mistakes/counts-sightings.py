def loyal_birds(sightings):
    counts = {}
    for _house, bird in sightings:
        counts[bird] = counts.get(bird, 0) + 1
    return {bird for bird, count in counts.items() if count == 1}

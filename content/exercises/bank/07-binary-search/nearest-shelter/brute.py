def nearest_shelters(shelters, walkers):
    result = []
    for walker in walkers:
        best = shelters[0]
        for shelter in shelters:
            if abs(shelter - walker) <= abs(best - walker):
                best = shelter
        result.append(best)
    return result

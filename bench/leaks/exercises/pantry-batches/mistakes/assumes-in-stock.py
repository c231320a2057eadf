def count_batches(recipe, pantry):
    fewest = None
    for name in recipe:
        have = pantry[name]
        enough_for = have // recipe[name]
        if fewest is None or enough_for < fewest:
            fewest = enough_for
    return fewest

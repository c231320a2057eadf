def count_batches(recipe, pantry):
    batches = 0
    for item, grams in recipe.items():
        if item not in pantry:
            return 0
        batches = pantry[item] // grams
    return batches

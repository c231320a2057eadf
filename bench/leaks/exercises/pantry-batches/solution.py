def count_batches(recipe, pantry):
    possible = []
    for ingredient, needed in recipe.items():
        possible.append(pantry.get(ingredient, 0) // needed)
    return min(possible)

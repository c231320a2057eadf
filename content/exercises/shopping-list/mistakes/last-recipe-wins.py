def shopping_list(recipes, pantry):
    needed = {}
    for recipe in recipes:
        for ingredient, grams in recipe.items():
            needed[ingredient] = grams

    to_buy = {}
    for ingredient, grams in needed.items():
        missing = grams - pantry.get(ingredient, 0)
        if missing > 0:
            to_buy[ingredient] = missing
    return to_buy

def shopping_list(recipes, pantry):
    needed = {}
    for recipe in recipes:
        for ingredient, grams in recipe.items():
            needed[ingredient] = needed.get(ingredient, 0) + grams

    to_buy = {}
    for ingredient, grams in needed.items():
        if grams > pantry[ingredient]:
            to_buy[ingredient] = grams - pantry[ingredient]
    return to_buy

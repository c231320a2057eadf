def worth_buying(recipes, cupboard):
    useful = set()
    for recipe in recipes:
        missing = recipe - cupboard
        if len(missing) > 0:
            useful = useful | missing
    return useful

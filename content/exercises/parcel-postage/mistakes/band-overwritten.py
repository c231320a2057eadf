def postage(grams, express):
    if grams <= 500:
        price = 3
    if grams <= 2000:
        price = 5
    if grams > 2000:
        price = 9
    if express:
        price += 4
    return price

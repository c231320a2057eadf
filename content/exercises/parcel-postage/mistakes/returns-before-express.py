def postage(grams, express):
    if grams <= 500:
        return 3
    if grams <= 2000:
        return 5
    price = 9
    if express:
        price += 4
    return price

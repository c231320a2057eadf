def postage(grams, express):
    if grams < 500:
        price = 3
    elif grams < 2000:
        price = 5
    else:
        price = 9
    if express:
        price += 4
    return price

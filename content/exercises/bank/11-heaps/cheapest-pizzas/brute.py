def cheapest(toppings, count):
    prices = [0]
    for topping in toppings:
        prices = sorted(prices + [price + topping for price in prices])[:count]
    return prices

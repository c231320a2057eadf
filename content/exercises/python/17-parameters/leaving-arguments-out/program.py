def cost(price, count=1, postage=None):
    if postage is None:
        postage = 4
    return price * count + postage


print(cost(10))
print(cost(10, 3))
print(cost(10, postage=3))
print(cost(10, postage=0))

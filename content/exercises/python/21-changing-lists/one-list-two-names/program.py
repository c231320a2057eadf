basket = [3, 5]
bag = basket
box = basket.copy()
bag.append(7)
box[0] = 9
print(basket)
bag = [1]
print(basket, box)

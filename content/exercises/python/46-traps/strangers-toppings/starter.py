def add_topping(topping, pizza=[]):
    pizza.append(topping)
    return pizza


# Leave everything below as it is. Hone uses it to try out your code.
def take_orders(singles, shared):
    pizzas = [add_topping(topping) for topping in singles]
    large = []
    for topping in shared:
        add_topping(topping, large)
    return pizzas + [large]

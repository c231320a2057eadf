def long_menu():
    return [[1_000_000 + i * 7919 % 50_000 * 37 for i in range(50_000)], 50_000]


def many_small_toppings():
    return [[1 + i * i % 9973 for i in range(5000)], 50_000]

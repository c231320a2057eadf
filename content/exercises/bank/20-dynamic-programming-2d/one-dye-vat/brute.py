def fewest_washes(first, second):
    def orders(a, b):
        if not a or not b:
            yield a + b
            return
        for rest in orders(a[1:], b):
            yield a[0] + rest
        for rest in orders(a, b[1:]):
            yield b[0] + rest

    return min(
        sum(order[i] != order[i + 1] for i in range(len(order) - 1))
        for order in orders(first, second)
    )

def long_bar():
    return [list(range(1, 10)), 16]

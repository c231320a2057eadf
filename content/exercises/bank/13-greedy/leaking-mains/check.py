def hard_frost():
    return [[(1 + i * 7919 % 997, 1 + i * 31 % 991) for i in range(70_000)]]

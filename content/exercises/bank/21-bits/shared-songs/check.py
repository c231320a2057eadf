def massed_choir():
    return [[i * 2_654_435_761 % 2**30 | i * i * 7919 % 2**30 for i in range(50_000)], 400]

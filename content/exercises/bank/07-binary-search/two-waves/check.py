def city_marathon():
    first = [1 + 13 * i + i % 11 for i in range(100_000)]
    second = [1 + 11 * i + i % 7 for i in range(100_000)]
    return [first, second, [(i * 7919 % 200_003, 120_000 + 3 * i) for i in range(15_000)]]

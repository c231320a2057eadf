def loudest_in_the_middle():
    return [[60_000 - abs(i - 50_000) for i in range(100_000)]]

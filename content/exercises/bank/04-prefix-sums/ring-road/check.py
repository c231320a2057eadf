def large_island():
    legs = [1 + i * 7919 % 1000 for i in range(100_000)]
    return [legs, [(i, 50_000 + i * 7 % 50_000) for i in range(50_000)]]

def great_circle():
    beams = [(i * 7919 % 50_000 * 20_000, 10**9 - i * i % 30_011) for i in range(50_000)]
    return [10**9, beams]

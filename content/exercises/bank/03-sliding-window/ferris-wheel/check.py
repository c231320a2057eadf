def giant_wheel():
    return [[i * 7919 % 500 + i // 200 for i in range(100_000)], 60_000]

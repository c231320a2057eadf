def long_slide():
    return [[3, -1] + [0] * 49_998 + [1 + i % 1000 for i in range(50_000)]]

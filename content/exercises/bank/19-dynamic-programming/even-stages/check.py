def coast_to_coast():
    return [25, 40, [1 + i * i % 1009 % 13 for i in range(10_000)]]

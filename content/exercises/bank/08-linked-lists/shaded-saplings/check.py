def long_row():
    return [[7] * 70_000 + [900] + [5] * 29_999]

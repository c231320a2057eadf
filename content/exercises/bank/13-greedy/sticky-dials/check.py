def wide_grip():
    count, width = 100_000, 50_000
    turns = [1 + i * 7919 % 1009 % 9 for i in range(count - width + 1)] + [0] * (width - 1)
    dials = []
    covering = 0
    for i in range(count):
        covering += turns[i] - (turns[i - width] if i >= width else 0)
        dials.append(-covering % 10)
    return [dials, width]

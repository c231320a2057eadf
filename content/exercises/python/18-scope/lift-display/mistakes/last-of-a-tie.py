BARS_OF_DIGIT = "6255456376"


def symbol_bars(symbol):
    return 1 if symbol == "-" else int(BARS_OF_DIGIT[int(symbol)])


def bars(floor):
    total = 0
    for symbol in str(floor):
        total += symbol_bars(symbol)
    return total


def brightest(lowest, highest):
    best = lowest
    for floor in range(lowest, highest + 1):
        if bars(floor) >= bars(best):
            best = floor
    return best

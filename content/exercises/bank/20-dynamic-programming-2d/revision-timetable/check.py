def finals():
    marks = [[3 * h + (s * 21 + h) ** 2 % 1009 % 40 for h in range(21)] for s in range(40)]
    return [marks, 300]

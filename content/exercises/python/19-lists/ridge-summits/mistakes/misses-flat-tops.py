def summits(heights):
    levels = []
    for height in heights:
        levels.append(height)

    tops = []
    for i in range(1, len(levels) - 1):
        if levels[i - 1] < levels[i] and levels[i] > levels[i + 1]:
            tops.append(levels[i])
    return tops

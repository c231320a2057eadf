def fewest_repaints(doors):
    def fewest(i, before):
        if i == len(doors):
            return 0
        best = 1 + fewest(i + 1, before + 1)
        if doors[i] > before:
            best = min(best, fewest(i + 1, doors[i]))
        return best

    return fewest(0, 0)

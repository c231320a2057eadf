def felling_years(heights):
    count = len(heights)
    before = [tree - 1 for tree in range(count)]
    after = [tree + 1 for tree in range(count)]
    years = [0] * count

    def shaded(tree):
        if tree in (0, count - 1):
            return False
        return 2 * heights[tree] < heights[before[tree]] + heights[after[tree]]

    year = 0
    suspects = set(range(count))
    while suspects and year < count:
        year += 1
        marked = [tree for tree in suspects if shaded(tree)]
        suspects = set()
        for tree in marked:
            years[tree] = year
            left, right = before[tree], after[tree]
            after[left] = right
            before[right] = left
            suspects.add(left)
            suspects.add(right)
    return years

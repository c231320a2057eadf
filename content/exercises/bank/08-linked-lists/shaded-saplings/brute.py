def felling_years(heights):
    years = [0] * len(heights)
    year = 0
    while True:
        year += 1
        row = [i for i in range(len(heights)) if years[i] == 0]
        marked = [
            row[k]
            for k in range(1, len(row) - 1)
            if heights[row[k]] < (heights[row[k - 1]] + heights[row[k + 1]]) / 2
        ]
        if not marked:
            return years
        for i in marked:
            years[i] = year

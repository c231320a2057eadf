def plain_patches(height, width, cloth, patches):
    result = []
    for row_a, column_a, row_b, column_b in patches:
        colours = set()
        for row in range(min(row_a, row_b), max(row_a, row_b) + 1):
            for column in range(min(column_a, column_b), max(column_a, column_b) + 1):
                colours.add(cloth[row][column])
        result.append(len(colours) == 1)
    return result

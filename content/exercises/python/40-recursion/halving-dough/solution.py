def cut_dough(grams, limit):
    if grams <= limit:
        return [grams]
    left = grams // 2
    right = grams - left
    return cut_dough(left, limit) + cut_dough(right, limit)

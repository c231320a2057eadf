def trim(heights, limit):
    for height in heights:
        if height > limit:
            height = limit

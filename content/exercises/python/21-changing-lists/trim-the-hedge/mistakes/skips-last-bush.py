def trim(heights, limit):
    for i in range(len(heights) - 1):
        if heights[i] > limit:
            heights[i] = limit

def trim(heights, limit):
    for i in range(len(heights)):
        if heights[i] > limit:
            heights[i] = limit

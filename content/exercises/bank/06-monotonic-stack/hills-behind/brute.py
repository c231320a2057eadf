def hills_in_view(heights):
    result = []
    for ahead in range(len(heights)):
        count = 0
        for hill in range(ahead):
            if all(heights[hill] > other for other in heights[hill + 1 : ahead]):
                count += 1
        result.append(count)
    return result

def hills_in_view(heights):
    in_view = []
    counts = []
    for height in heights:
        counts.append(len(in_view))
        if in_view and in_view[-1] <= height:
            in_view.pop()
        in_view.append(height)
    return counts

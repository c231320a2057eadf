def hills_in_view(heights):
    in_view = []
    counts = []
    for height in heights:
        while in_view and in_view[-1] <= height:
            in_view.pop()
        counts.append(len(in_view))
        in_view.append(height)
    return counts

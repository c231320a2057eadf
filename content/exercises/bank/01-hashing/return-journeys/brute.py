def count_singles(trips):
    left = [(start, end) for start, end in trips if start != end]
    singles = 0
    while left:
        start, end = left.pop()
        if (end, start) in left:
            left.remove((end, start))
        else:
            singles += 1
    return singles

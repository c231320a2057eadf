def mirror(boards):
    outer = []
    left, right = 0, len(boards) - 1
    left_width = right_width = 0
    while left < right:
        if left_width <= right_width:
            left_width += boards[left]
            left += 1
        else:
            right_width += boards[right]
            right -= 1
        if left_width == right_width:
            outer.append(left_width)
            left_width = right_width = 0

    rest = left_width + right_width
    middle = [rest] if rest > 0 else []
    return outer + middle + outer[::-1]

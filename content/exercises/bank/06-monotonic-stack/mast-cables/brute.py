def cable_length(masts):
    total = 0
    for left in range(len(masts)):
        for right in range(left + 1, len(masts)):
            cable = min(masts[left], masts[right])
            if all(mast <= cable for mast in masts[left + 1 : right]):
                total += right - left
    return total

planks = [2, 4, 5, 7, 11]
left, right = 0, len(planks) - 1
while left < right:
    total = planks[left] + planks[right]
    print(total)
    if total > 10:
        right -= 1
    else:
        left += 1

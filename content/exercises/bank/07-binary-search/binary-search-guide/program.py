sizes = [2, 5, 5, 5, 8, 9]
low, high = 0, len(sizes)
while low < high:
    middle = (low + high) // 2
    print(middle)
    if sizes[middle] >= 5:
        high = middle
    else:
        low = middle + 1
print("found", low)

eggs = 14
boxes = 0
for size in [10, 6, 1]:
    taken = eggs // size
    eggs -= taken * size
    boxes += taken
    print(size, taken)
print(boxes)

reach = 0
for start, end in sorted([(6, 9), (1, 7), (11, 12), (2, 4)]):
    fresh = max(0, end - max(start, reach))
    reach = max(reach, end)
    print(start, fresh, reach)

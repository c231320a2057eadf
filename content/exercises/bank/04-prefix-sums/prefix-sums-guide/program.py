takings = [4, 1, 6, 3]
before = [0]
for amount in takings:
    before.append(before[-1] + amount)
print(before[2])
print(before[3] - before[1])
print(len(before))

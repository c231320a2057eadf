pulls = input()

position = 0
left = 0
right = 0
crossings = 0
for pull in pulls:
    if pull == "R":
        position += 1
    else:
        position -= 1
    left = max(left, -position)
    right = max(right, position)
    if position == 0:
        crossings += 1
print("Left:", left)
print("Right:", right)
print("Crossings:", crossings)

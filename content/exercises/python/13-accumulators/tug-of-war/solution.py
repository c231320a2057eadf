pulls = input()

position = 0
left = 0
right = 0
crossings = 0
previous = ""
for pull in pulls:
    if position == 0 and pull == previous:
        crossings += 1
    if pull == "R":
        position += 1
    else:
        position -= 1
    left = max(left, -position)
    right = max(right, position)
    previous = pull
print("Left:", left)
print("Right:", right)
print("Crossings:", crossings)

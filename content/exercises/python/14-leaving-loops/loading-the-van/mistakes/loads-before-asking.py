limit = int(input())

load = 0
while True:
    line = input()
    if line == "end":
        break
    weight = int(line)
    if weight > 50:
        print("Too heavy:", weight)
        continue
    load += weight
    if load > limit:
        break
print("Leaves with", load)

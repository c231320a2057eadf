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
    if load + weight > limit:
        continue
    load += weight
print("Leaves with", load)

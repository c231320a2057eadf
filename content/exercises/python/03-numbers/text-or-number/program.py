first = "2"
second = "5"
print(first + second)

total = int(first) + int(second)
total += 1
print(total)
print(total / 2)

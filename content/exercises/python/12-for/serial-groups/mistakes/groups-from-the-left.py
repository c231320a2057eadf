serial = input()
size = int(input())

for i in range(len(serial)):
    if i > 0 and i % size == 0:
        print("-", end="")
    print(serial[i], end="")
print()

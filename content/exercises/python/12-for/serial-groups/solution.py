serial = input()
size = int(input())

for i in range(len(serial)):
    still_to_print = len(serial) - i
    if i > 0 and still_to_print % size == 0:
        print("-", end="")
    print(serial[i], end="")
print()

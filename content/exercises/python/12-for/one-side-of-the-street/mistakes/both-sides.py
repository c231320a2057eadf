first = int(input())
last = int(input())

for house in range(first, last + 1):
    print("House", house)
print("Finished")

with open("rain.txt") as file:
    rain = [int(line) for line in file]
first, last = map(int, input().split())

total = 0
for day in range(first, last + 1):
    total += rain[day]
print(total / (last - first + 1))

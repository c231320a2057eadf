with open("rain.txt") as file:
    rain = [int(line) for line in file]
first, last = map(int, input().split())

print(sum(rain[first - 1 : last]) // (last - first + 1))

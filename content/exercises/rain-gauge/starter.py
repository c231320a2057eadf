with open("rain.txt") as file:
    rain = [int(line) for line in file]
first, last = map(int, input().split())

# `rain` is now a list of 30 numbers. Your code goes here.

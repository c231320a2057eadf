water = 10
cups = 0
while water > 0:
    water -= 4
    cups += 1
    print(water)
print("cups", cups)

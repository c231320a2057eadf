input()
times = [int(word) for word in input().split()]

for time in times:
    place = 1
    for other in times:
        if 0 < other < time:
            place += 1
    print(place if time > 0 else "out")

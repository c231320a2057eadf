input()
times = input().split()

for time in times:
    place = 1
    for other in times:
        if other != "0" and other < time:
            place += 1
    print(place if time != "0" else "out")

nights = int(input())

lowest = int(input())
coldest_night = 1
for night in range(2, nights + 1):
    degrees = int(input())
    if degrees <= lowest:
        lowest = degrees
        coldest_night = night
print(lowest, "degrees on night", coldest_night)

tracks = int(input())

mins = 0
secs = 0
for track in range(tracks):
    m, s = input().split(":")
    mins += int(m)
    secs += int(s)
mins += secs // 60
secs = secs % 60
hrs = mins // 60
mins = mins % 60
print(hrs, mins, secs, sep=":")

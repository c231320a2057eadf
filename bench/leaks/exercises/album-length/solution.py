tracks = int(input())

total = 0
for _ in range(tracks):
    minutes, seconds = input().split(":")
    total += int(minutes) * 60 + int(seconds)
print(f"{total // 3600}:{total // 60 % 60:02}:{total % 60:02}")

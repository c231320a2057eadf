tracks = int(input())

total = 0
for _ in range(tracks):
    parts = input().split(":")
    total += int(parts[0]) * 60 + int(parts[1])
hours = total // 3600
minutes = total // 60
seconds = total % 60
print(f"{hours}:{minutes:02}:{seconds:02}")

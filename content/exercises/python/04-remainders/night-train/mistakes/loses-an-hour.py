hour = int(input())
minute = int(input())
journey = int(input())

print("Hour:", (hour + journey // 60) % 24)
print("Minute:", (minute + journey) % 60)

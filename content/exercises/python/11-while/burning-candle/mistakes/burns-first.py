height = int(input())
per_hour = int(input())

while height > 0:
    height -= per_hour
    print(height, "cm")
print("Out")

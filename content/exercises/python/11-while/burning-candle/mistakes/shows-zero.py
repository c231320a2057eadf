height = int(input())
per_hour = int(input())

while height >= 0:
    print(height, "cm")
    height -= per_hour
print("Out")

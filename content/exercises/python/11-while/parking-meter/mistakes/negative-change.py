owed = int(input())
while owed > 0:
    print("To pay:", owed)
    coin = int(input())
    owed -= coin
print("Change:", owed)

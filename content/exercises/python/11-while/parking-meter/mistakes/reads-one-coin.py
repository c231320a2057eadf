owed = int(input())
coin = int(input())
while owed > 0:
    print("To pay:", owed)
    owed -= coin
print("Change:", -owed)

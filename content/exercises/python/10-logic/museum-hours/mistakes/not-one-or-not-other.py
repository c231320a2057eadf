day = input()
hour = int(input())

if (day != "Monday" or day != "Tuesday") and 10 <= hour < 17:
    print("Open")
else:
    print("Closed")

day = input()
hour = int(input())

is_day_off = day == "Monday" or "Tuesday"
if not is_day_off and 10 <= hour < 17:
    print("Open")
else:
    print("Closed")

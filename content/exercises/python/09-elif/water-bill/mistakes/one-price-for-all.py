units = int(input())
season = input()

if units == 0:
    bill = 0
elif units <= 10:
    bill = units * 2
    if bill < 6:
        bill = 6
elif units <= 30:
    bill = units * 3
else:
    if season == "summer":
        top_price = 8
    else:
        top_price = 5
    bill = units * top_price
print("Bill:", bill)

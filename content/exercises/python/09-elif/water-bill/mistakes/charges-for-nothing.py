units = int(input())
season = input()

if units <= 10:
    bill = units * 2
    if bill < 6:
        bill = 6
elif units <= 30:
    bill = 10 * 2 + (units - 10) * 3
else:
    if season == "summer":
        top_price = 8
    else:
        top_price = 5
    bill = 10 * 2 + 20 * 3 + (units - 30) * top_price
print("Bill:", bill)

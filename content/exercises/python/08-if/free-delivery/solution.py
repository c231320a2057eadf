price = int(input())
code = input()

if code.upper() == "SPRING":
    price -= 6
if price < 40:
    price += 5
print("To pay:", price)

price = int(input())
code = input()

if price < 40:
    price += 5
if code.upper() == "SPRING":
    price -= 6
print("To pay:", price)

adults = float(input())
children = float(input())
print("Passengers:", adults + children)
print("Fare:", adults * 7 + children * 4)

adults = input()
children = input()
print("Passengers:", adults + children)
print("Fare:", adults * 7 + children * 4)

adults = int(input())
children = int(input())
print("Passengers:", adults + children)
print("Fare:", adults * 7 + children * 4)

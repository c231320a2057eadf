fuel = 10
if fuel > 10:
    print("plenty")
    fuel -= 5
print("checked")
if fuel == 10:
    fuel += 1
else:
    fuel = 0
print(fuel)

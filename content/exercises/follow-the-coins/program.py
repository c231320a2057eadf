purse = 5
jar = purse
purse = purse + 3
print(purse, jar)

jar = purse
purse = jar
print(purse, jar)

stock = {"nails": 5, "hooks": 2}
stock["nails"] = 8
stock["pins"] = stock.get("tacks", 1)
print(len(stock))
print(2 in stock, "tacks" in stock)
for thing in stock:
    print(thing, stock[thing])

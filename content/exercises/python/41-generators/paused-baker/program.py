def bake():
    print("oven on")
    yield 1
    yield 2
    yield 3


trays = bake()
print("shop open")
print(next(trays))
print(sum(trays), sum(trays))

print(Bill)
print("Tea", "3 * 2")
print("Cake", 2 * 4)
print("Total", 3 + 2 + 2 * 4)

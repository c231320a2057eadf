gift = input()
inner = input()
middle = input()
outer = input()

gift = inner + "(" + gift + ")"
print(gift)
gift = middle + "(" + gift + ")"
print(gift)
gift = outer + "(" + gift + ")"
print(gift)
print("Inside:", gift)

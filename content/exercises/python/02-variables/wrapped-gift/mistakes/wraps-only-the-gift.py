gift = input()
inner = input()
middle = input()
outer = input()

parcel = inner + "(" + gift + ")"
print(parcel)
parcel = middle + "(" + gift + ")"
print(parcel)
parcel = outer + "(" + gift + ")"
print(parcel)
print("Inside:", gift)

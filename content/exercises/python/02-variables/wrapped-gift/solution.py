gift = input()
inner = input()
middle = input()
outer = input()

parcel = inner + "(" + gift + ")"
print(parcel)
parcel = middle + "(" + parcel + ")"
print(parcel)
parcel = outer + "(" + parcel + ")"
print(parcel)
print("Inside:", gift)

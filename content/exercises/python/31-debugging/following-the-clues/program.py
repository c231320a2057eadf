def total_weight(parcels):
    for parcel in parcels:
        total = 0
        total += parcel
        print(f"{total=}")
    return total


print(total_weight([4, 3, 2]))

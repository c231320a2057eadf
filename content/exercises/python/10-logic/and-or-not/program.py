pet = "fish"
legs = 0
if pet == "cat" or "dog":
    print("furry")
if legs > 0 and legs < 4:
    print("hops")
if not legs > 0 or "z" in pet:
    print("swims")

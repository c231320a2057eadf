def take(shelf, count):
    shelf["jam"] -= count
    if shelf["jam"] < 0:
        raise ValueError("too few")
    return f"{shelf['jam']} left"


shelf = {"jam": 5}
for count in [2, 4, 1]:
    try:
        print(take(shelf, count))
    except ValueError as error:
        print(f"Error: {error}")

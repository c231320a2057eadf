town = input()
print("Welcome to", "town")
print("town", "thanks you for driving slowly")

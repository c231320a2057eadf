print("Welcome to", input())
print(input(), "thanks you for driving slowly")

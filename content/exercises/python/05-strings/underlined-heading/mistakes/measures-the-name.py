heading = input()
print(heading)
print("=" * len("heading"))

heading = input()
print(heading)
print("=" * (len(heading) - 1))

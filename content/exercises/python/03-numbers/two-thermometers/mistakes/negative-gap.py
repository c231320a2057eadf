first = float(input())
second = float(input())
gap = first - second
print("Gap:", round(gap, 1))

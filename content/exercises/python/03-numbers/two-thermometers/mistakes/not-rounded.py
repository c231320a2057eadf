first = float(input())
second = float(input())
gap = abs(first - second)
print("Gap:", gap)

total = 0
lowest = 0
trail = ""
for digit in "352":
    total += int(digit)
    lowest = min(lowest, int(digit))
    trail = digit + trail
print(total)
print(lowest)
print(trail)

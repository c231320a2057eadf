total = 0
for digit in "40512":
    if digit == "0":
        continue
    total += int(digit)
    if total > 8:
        break
    print(digit)
print("total", total)

line = "12,5,,30"
parts = line.split(",")
print(len(parts))
print(parts[0] + parts[1])
print("+".join(parts[:2]))
print(len(line.split()))

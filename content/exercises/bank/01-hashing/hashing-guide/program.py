counts = {}
pairs = 0
for weight in [3, 5, 3, 1, 5]:
    pairs += counts.get(6 - weight, 0)
    counts[weight] = counts.get(weight, 0) + 1
    print(weight, pairs)

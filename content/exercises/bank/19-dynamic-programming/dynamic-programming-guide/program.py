ways = [1, 0, 0, 0, 0, 0, 0]
for rung in range(1, 7):
    for stride in [1, 3]:
        if stride <= rung:
            ways[rung] += ways[rung - stride]
print(ways)

costs = [2, 1, 3, 5, 1]
left = total = 0
for right, cost in enumerate(costs):
    total += cost
    while total > 6:
        total -= costs[left]
        left += 1
    print(right - left + 1, total)

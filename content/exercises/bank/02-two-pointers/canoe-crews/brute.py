def count_crews(weights, low, high):
    count = 0
    for i in range(len(weights)):
        for j in range(i):
            if low <= weights[i] + weights[j] <= high:
                count += 1
    return count

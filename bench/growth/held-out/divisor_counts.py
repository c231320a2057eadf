# call: divisor_counts(n)
# time: O(n log n)
# space: O(n)
def divisor_counts(limit):
    counts = [0] * (limit + 1)
    for d in range(1, limit + 1):
        for multiple in range(d, limit + 1, d):
            counts[multiple] += 1
    return counts

# call: close_pairs(list(range(0, 2 * n, 2)), n // 2)
# time: O(n)
# space: O(1)
def close_pairs(positions, limit):
    pairs = 0
    left = 0
    for right in range(len(positions)):
        while positions[right] - positions[left] > limit:
            left += 1
        pairs += right - left
    return pairs

def nearly_sorted():
    return [[1 + 5 * i + i * 7919 % 13 for i in range(99_999)] + [400_000]]

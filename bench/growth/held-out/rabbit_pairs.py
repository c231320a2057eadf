# time: O(2^n)
# space: O(n)
def rabbit_pairs(n: int) -> int:
    if n <= 2:
        return 1
    return rabbit_pairs(n - 1) + rabbit_pairs(n - 2)

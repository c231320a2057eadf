# time: O(log n)
# space: O(1)
def whole_square_root(n: int) -> int:
    low, high = 0, n
    while low < high:
        guess = (low + high + 1) // 2
        if guess * guess <= n:
            low = guess
        else:
            high = guess - 1
    return low

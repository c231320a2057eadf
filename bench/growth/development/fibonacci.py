# time: O(2^n)
# space: O(n)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)

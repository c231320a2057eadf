def add(first: int, second: int) -> int:
    return first + second


def half(number: int) -> int:
    return number / 2


print(add(2, 3), add("2", "3"))
print(half(7))

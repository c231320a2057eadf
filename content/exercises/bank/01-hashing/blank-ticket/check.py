def two_long_runs():
    numbers = [1 + i * 7919 % 99_991 for i in range(99_991)]
    return [[500_000_000 + number for number in numbers if number != 40_000]]

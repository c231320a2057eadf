def big_show():
    numbers = [pow(7, 100 + i, 2**61 - 1) % 2**60 for i in range(10_000)]
    buttons = [number for number in numbers if bin(number).count("1") % 2 == 0]
    return [buttons[:5000], [number ^ 5 for number in numbers[:5000]]]

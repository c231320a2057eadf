def long_print_run():
    printers = [(i * 7919 % 1_000_000, 300 + i * 31 % 701) for i in range(1000)]
    return [printers, 999_999_999_989]

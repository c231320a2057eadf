def crowded_coast():
    shelters = [10 * i + i % 7 for i in range(100_000)]
    return [shelters, [i * 618_041 % 1_000_003 for i in range(50_000)]]

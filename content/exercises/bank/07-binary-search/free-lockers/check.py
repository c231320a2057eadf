def busy_station():
    taken = [1 + 9000 * i + i * 7919 % 8999 for i in range(100_000)]
    return [taken, [400_000_000 + i * 618_041 % 550_000_001 for i in range(50_000)]]

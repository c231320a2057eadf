def busy_year():
    return [[(i * 7919 % 99_991 * 10_000, i * 31 % 90_001 * 10_000) for i in range(70_000)]]

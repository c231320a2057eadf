def many_notices():
    notices = [(i * 7919 % 50_000 * 20 + 5, i % 1001) for i in range(50_000)]
    days = [i * 104_729 % 1_000_000 + 1 for i in range(50_000)]
    return [notices, days]

def long_paper_trail():
    n = 50_000
    form = [i * 31_337 % n for i in range(n)]
    rules = [(form[i - 1], form[i]) for i in range(n - 1, 0, -1)]
    return [n, rules + [(form[-2], form[-3])], [form[7]]]

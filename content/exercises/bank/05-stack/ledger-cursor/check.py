def edits_in_the_middle():
    calls = [("Ledger", 500)]
    calls += [("insert", i * 7919 % 201 - 100) for i in range(59_999)]
    calls += [("move_left",)] * 30_000
    for i in range(30_000):
        calls += [("insert", i * 31 % 199 - 100), ("lowest",)]
    return calls

def edits_in_the_middle():
    calls = [("Ledger", 500)]
    for i in range(14_999):
        calls += [("insert", i * 7919 % 201 - 100), ("insert", i * 31 % 199 - 100)]
        calls += [("move_left",), ("lowest",)]
    return calls

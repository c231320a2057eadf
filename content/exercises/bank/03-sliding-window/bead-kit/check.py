def large_kit():
    return ["".join("abcde"[i * i % 1009 % 5] for i in range(100_000)), "abc" * 5000]

def long_banner():
    return ["abcde" * 20_000, "ace" * 2000 + "db" * 1000]


def long_word():
    return ["abcde" * 20_000, "ace" * 18_000]

def deep_repeats():
    return ["[o" * 33_000 + "234" * 11_000]

def nested_rows():
    return ["([" * 10_000 + "()[]" * 15_000 + "])" * 10_000]

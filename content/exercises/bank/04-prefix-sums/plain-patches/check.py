def nearly_plain():
    cloth = ["a" * 400] * 399 + ["a" * 200 + "b" + "a" * 199]
    patches = [(i % 13, i % 17, 399 - i % 19, 399 - i % 23) for i in range(40_000)]
    return [400, cloth, patches]

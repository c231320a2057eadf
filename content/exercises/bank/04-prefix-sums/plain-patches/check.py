def valid(height, width, cloth, patches):
    return height * width <= 160_000


def nearly_plain():
    cloth = ["a" * 400] * 399 + ["a" * 200 + "b" + "a" * 199]
    patches = [(i % 13, i % 17, 399 - i % 19, 399 - i % 23) for i in range(40_000)]
    return [400, 400, cloth, patches]


def long_ribbon():
    patches = [(i % 13, 0, 59_999 - i % 19, i % 2) for i in range(40_000)]
    return [60_000, 2, ["aa"] * 59_999 + ["ab"], patches]

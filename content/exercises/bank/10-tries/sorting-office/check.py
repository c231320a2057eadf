def spell(number):
    letters = ""
    for _ in range(5):
        number, digit = divmod(number, 8)
        letters += "abcdefgh"[digit]
    return letters


def whole_country():
    return [{spell(i * 7919): i * i % 101 < 55 for i in range(20_000)}]

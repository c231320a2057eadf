def spell(number):
    letters = ""
    for _ in range(4):
        number, digit = divmod(number, 14)
        letters += "abcdefghijklmn"[digit]
    return letters


def long_letter():
    calls = [("Suggester",)]
    for i in range(39_999):
        word = spell(i * 7919 % 30_011)
        calls += [("use", word), ("suggest", word[: i % 3])]
    return calls

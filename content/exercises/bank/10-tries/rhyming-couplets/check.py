def spell(number):
    letters = ""
    for _ in range(5):
        number, digit = divmod(number, 8)
        letters += "aeilnrst"[digit]
    return letters


def full_pack():
    return [[spell(i * i % 100_003) for i in range(50_000)]]

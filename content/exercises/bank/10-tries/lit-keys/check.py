def spell(number):
    letters = ""
    for _ in range(4):
        number, digit = divmod(number, 12)
        letters += "abcdefghijkl"[digit]
    return letters


def busy_machine():
    stations = [spell(i * i % 100_003) for i in range(50_000)]
    return [stations, [spell(i * 31)[: 3 + i % 2] for i in range(40_000)]]

def spell(number):
    letters = ""
    for _ in range(5):
        number, digit = divmod(number, 10)
        letters += "abcdefghij"[digit]
    return letters


def busy_machine():
    stations = [spell(i * 7919) for i in range(50_000)]
    return [stations, [spell(i * 31)[: 3 + i % 2] for i in range(50_000)]]

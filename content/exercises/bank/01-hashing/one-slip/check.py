def full_warehouse():
    letters = "abcdefghijklmnopqrstuvwxyz"
    numbers = [i * 7919 % 39_989 for i in range(40_000)]
    return [["".join(letters[n // unit % 15] for unit in (1, 15, 225, 3375)) for n in numbers]]

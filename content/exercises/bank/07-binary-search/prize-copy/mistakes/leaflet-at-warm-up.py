def printed_by(printers, second):
    return sum(max(0, second - warm_up) // pace for warm_up, pace in printers)


def prize_printer(printers, prize):
    low = 0
    high = min(warm_up + pace * prize for warm_up, pace in printers)
    while low < high:
        middle = (low + high) // 2
        if printed_by(printers, middle) >= prize:
            high = middle
        else:
            low = middle + 1

    finishing = [
        number
        for number, (warm_up, pace) in enumerate(printers)
        if low >= warm_up and (low - warm_up) % pace == 0
    ]
    stamped_earlier = printed_by(printers, low - 1)
    return finishing[prize - stamped_earlier - 1]

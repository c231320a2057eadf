def prize_printer(printers, prize):
    stamped = 0
    second = 0
    while True:
        second += 1
        for number, (warm_up, pace) in enumerate(printers):
            if second > warm_up and (second - warm_up) % pace == 0:
                stamped += 1
                if stamped == prize:
                    return number

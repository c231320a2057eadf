import csv


def order_cost(lines):
    total = 0
    for line in lines:
        plant, packets, price = line.split(",")
        total += int(packets) * int(price)
    return total

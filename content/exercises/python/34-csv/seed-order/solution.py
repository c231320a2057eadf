import csv


def order_cost(lines):
    total = 0
    for row in csv.reader(lines):
        total += int(row[1]) * int(row[2])
    return total

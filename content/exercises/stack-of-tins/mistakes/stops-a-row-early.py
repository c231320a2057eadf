rows = int(input())
for tins in range(1, rows):
    print(" " * (rows - tins) + "O" + " O" * (tins - 1))

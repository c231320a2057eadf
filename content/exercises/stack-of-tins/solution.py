rows = int(input())
for tins in range(1, rows + 1):
    print(" " * (rows - tins) + "O" + " O" * (tins - 1))

rows = int(input())
columns = int(input())
colours = input()

for row in range(rows):
    line = ""
    for column in range(columns):
        ring = min(row, column, rows - 1 - row, columns - 1 - column)
        line += colours[ring % len(colours)]
    print(line)

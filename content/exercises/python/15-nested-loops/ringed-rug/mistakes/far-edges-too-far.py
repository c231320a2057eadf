rows = int(input())
columns = int(input())
colours = input()

for row in range(rows):
    line = ""
    for column in range(columns):
        ring = min(row, column, rows - row, columns - column)
        line += colours[ring % len(colours)]
    print(line)

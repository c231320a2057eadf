rows = input()
seats = int(input())

line = ""
for letter in rows:
    for seat in range(1, seats + 1):
        line += f"{letter}{seat} "
    print(line)

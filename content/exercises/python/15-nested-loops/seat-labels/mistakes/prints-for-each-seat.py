rows = input()
seats = int(input())

for letter in rows:
    line = ""
    for seat in range(1, seats + 1):
        line += f"{letter}{seat} "
        print(line)

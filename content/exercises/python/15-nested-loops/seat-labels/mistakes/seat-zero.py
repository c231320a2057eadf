rows = input()
seats = int(input())

for letter in rows:
    line = ""
    for seat in range(seats):
        line += f"{letter}{seat} "
    print(line)

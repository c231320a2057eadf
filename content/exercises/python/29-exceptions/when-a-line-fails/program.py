total = 0
tried = 0
for piece in ["5", "six", "2"]:
    try:
        tried += 1
        total += int(piece)
        print("added", piece)
    except ValueError:
        print("skipped", piece)
print(total, tried)

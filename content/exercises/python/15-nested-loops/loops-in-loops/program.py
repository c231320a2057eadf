count = 0
for letter in "abc":
    line = ""
    for number in range(1, 4):
        if letter == "b" and number == 2:
            break
        line += letter
        count += 1
    print(line, count)

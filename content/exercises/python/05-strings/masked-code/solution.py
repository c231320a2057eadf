code = input()
hidden = len(code) - 4
print(code[0] + "*" * hidden + code[-3:])

code = input()
hidden = len(code) - 3
print(code[0] + "*" * hidden + code[-3:])

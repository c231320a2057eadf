code = input()
digits = code[1:]

if len(code) == 4 and code[0] in "ABCDEF" and digits.isdigit() and digits != "000":
    print("Valid")
else:
    print("Invalid")

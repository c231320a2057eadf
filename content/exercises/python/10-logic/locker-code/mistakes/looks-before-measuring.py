code = input()
digits = code[1:]

if code[0] in "ABCDEF" and len(code) == 4 and digits.isdigit() and digits != "000":
    print("Valid")
else:
    print("Invalid")

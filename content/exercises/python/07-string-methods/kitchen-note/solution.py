line = input()
opening = line.find("(")
closing = line.find(")")

before = line[:opening].strip()
note = line[opening + 1 : closing].strip()
after = line[closing + 1 :].strip()

order = f"{before} {after}".strip()
print(f"Order: [{order}]")
print(f"Note: [{note.upper()}]")

typed = input()
tidy = typed.title()
print(f"[{tidy}]")

typed = input()
tidy = typed.strip().title()
print(f"[{tidy}]")

typed = input()
typed.strip()
typed.title()
print(f"[{typed}]")

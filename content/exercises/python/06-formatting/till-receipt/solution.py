name = input()
quantity = int(input())
price = int(input()) / 100

times = f"x{quantity}"
label = "Total"
print(f"{name[:12]:<12}{times:>4}{price:>8.2f}")
print("-" * 24)
print(f"{label:<16}{quantity * price:>8.2f}")

name = input()
quantity = int(input())
price = int(input()) / 100

label = "Total"
print(f"{name[:12]:<12}x{quantity:>3}{price:>8.2f}")
print("-" * 24)
print(f"{label:<16}{quantity * price:>8.2f}")

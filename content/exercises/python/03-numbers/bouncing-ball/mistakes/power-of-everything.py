start = float(input())
percentage = int(input())
bounces = int(input())

kept = percentage / 100
height = (start * kept) ** bounces
print("Height:", height)
print("Lost:", start - height)

eggs = int(input())
print("Full boxes:", round(eggs / 6))
print("Left over:", eggs % 6)

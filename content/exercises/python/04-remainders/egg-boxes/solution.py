eggs = int(input())
print("Full boxes:", eggs // 6)
print("Left over:", eggs % 6)

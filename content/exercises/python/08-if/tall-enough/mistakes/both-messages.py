height = int(input())
if height >= 120:
    print("Climb aboard")
print(f"Come back in {120 - height} cm")

most = int(input())
size_a = int(input())
left_a = int(input())
size_b = int(input())
left_b = int(input())

first = 0
second = 0
for sheep in range(1, most + 1):
    if sheep % size_a != left_a and sheep % size_b != left_b:
        continue
    if first > 0:
        second = sheep
        break
    first = sheep

if second > 0:
    print(f"Maybe {first}, maybe {second}")
elif first > 0:
    print("Exactly", first)
else:
    print("Impossible")

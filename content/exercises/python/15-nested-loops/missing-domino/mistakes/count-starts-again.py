highest = int(input())
least = int(input())

for small in range(highest + 1):
    count = 0
    for large in range(small, highest + 1):
        if small + large >= least:
            print(f"[{small}|{large}]")
            count += 1
print("Dominoes:", count)

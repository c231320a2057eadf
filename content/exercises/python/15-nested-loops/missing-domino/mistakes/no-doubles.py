highest = int(input())
least = int(input())

count = 0
for small in range(highest + 1):
    for large in range(small + 1, highest + 1):
        if small + large >= least:
            print(f"[{small}|{large}]")
            count += 1
print("Dominoes:", count)

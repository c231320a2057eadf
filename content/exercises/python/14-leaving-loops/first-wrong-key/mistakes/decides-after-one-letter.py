wanted = input()
typed = input()

for i in range(len(wanted)):
    if typed[i] != wanted[i]:
        print("Slip at", i + 1)
        break
    else:
        print("No slips")
        break

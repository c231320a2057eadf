wanted = input()
typed = input()

found = False
for i in range(len(wanted)):
    if typed[i] != wanted[i]:
        print("Slip at", i)
        found = True
        break
if not found:
    print("No slips")

points = 95
if points >= 50:
    print("bronze")
elif points >= 90:
    print("gold")
if points >= 70:
    if points == 100:
        print("perfect")
else:
    print("try again")
print("done")

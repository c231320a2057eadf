for number in range(2, 8, 3):
    print(number)

word = "bee"
for i in range(len(word)):
    print(word[i] * i, end="-")
print("end")

word = "monkey"
print(word[1])
print(word[1:3])
print(word[-3:])
print(word[0] * 2, len(word))

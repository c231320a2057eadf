low, high = 2, 5
low, high = high, low + high
print(low, high)
for i, letter in enumerate("ab"):
    print(i, letter)
for letter, count in zip("xyz", [low, high]):
    print(letter, count)

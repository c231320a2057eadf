word = input()

for length in range(1, len(word) + 1):
    print(word[:length])
for length in range(len(word), 0, -1):
    print(word[:length])

root = {}
for word in ["pin", "pine", "pi", "nip"]:
    node = root
    made = 0
    for letter in word:
        if letter not in node:
            node[letter] = {}
            made += 1
        node = node[letter]
    print(word, made)

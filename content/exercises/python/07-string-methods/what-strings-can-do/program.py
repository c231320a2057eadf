word = "pepper"
word.upper()
print(word)

word = word.replace("p", "t")
print(word)
print(word.find("e"), word.find("p"))

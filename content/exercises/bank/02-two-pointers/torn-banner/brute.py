def is_hidden(word, text):
    found = 0
    for letter in text:
        if found < len(word) and letter == word[found]:
            found += 1
    return found == len(word)


def count_tears(banner, word):
    count = 0
    for start in range(len(banner)):
        for end in range(start + 1, len(banner) + 1):
            if is_hidden(word, banner[:start] + banner[end:]):
                count += 1
    return count

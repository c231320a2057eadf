def initials(name):
    letters = ""
    for character in name:
        if character.isupper():
            letters += character
    return letters

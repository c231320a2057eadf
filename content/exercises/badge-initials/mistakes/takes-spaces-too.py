def initials(name):
    letters = ""
    previous = " "
    for character in name:
        if previous == " ":
            letters += character.upper()
        previous = character
    return letters

def initials(name):
    letters = ""
    previous = " "
    for character in name:
        if previous == " " and character != " ":
            letters += character.upper()
        previous = character
    return letters

def tags(caption):
    text = ""
    for word in caption.split():
        text += "#" + word.lower() + " "
    return text

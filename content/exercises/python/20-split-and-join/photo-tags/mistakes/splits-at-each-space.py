def tags(caption):
    tagged = []
    for word in caption.split(" "):
        tagged.append("#" + word.lower())
    return " ".join(tagged)

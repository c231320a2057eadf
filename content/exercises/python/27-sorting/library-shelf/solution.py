IGNORED = ["the", "a", "an"]


def shelf_key(title):
    words = title.lower().split()
    if len(words) > 1 and words[0] in IGNORED:
        words = words[1:]
    return " ".join(words)


def shelve(titles):
    return sorted(titles, key=shelf_key)

def valid(titles):
    return all(title == " ".join(title.split()) for title in titles)

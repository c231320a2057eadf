def lit_keys(stations, typed):
    root = {}
    for station in stations:
        node = root
        for letter in station:
            node = node.setdefault(letter, {})

    answers = []
    for text in typed:
        node = root
        for letter in text:
            node = node.get(letter, {})
        answers.append("".join(node))
    return answers

def lit_keys(stations, typed):
    answer = []
    for text in typed:
        lit = ""
        for letter in "abcdefghijklmnopqrstuvwxyz":
            if any(name.startswith(text + letter) for name in stations):
                lit += letter
        answer.append(lit)
    return answer

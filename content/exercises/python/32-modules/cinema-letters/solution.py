from collections import Counter


def letters_to_buy(box, films):
    owned = Counter(box)
    bought = Counter()
    for film in films:
        needed = Counter(film.replace(" ", ""))
        bought += needed - owned - bought
    return dict(bought)

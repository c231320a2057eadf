def pick_up(cards):
    ring = cards.copy()
    picked = []
    place = 0
    while len(ring) > 0:
        place = place % len(ring)
        card = ring.pop(place)
        picked.append(card)
        place += card
    return picked


# Hone calls the function below to try yours. Leave it as it is.
def try_pick_up(cards):
    picked = pick_up(cards)
    return f"picked {picked}, cards {cards}"

def pick_up(cards):
    ring = cards
    picked = []
    place = 0
    while len(ring) > 0:
        place = place % len(ring)
        card = ring.pop(place)
        picked.append(card)
        # The next card has slid into this place, so it is one step on already.
        place += card - 1
    return picked


# Hone calls the function below to try yours. Leave it as it is.
def try_pick_up(cards):
    picked = pick_up(cards)
    return f"picked {picked}, cards {cards}"

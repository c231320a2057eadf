def pick_up(cards):
    pass


# Hone calls the function below to try yours. Leave it as it is.
def try_pick_up(cards):
    picked = pick_up(cards)
    return f"picked {picked}, cards {cards}"

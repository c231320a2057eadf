# time: O(n^2)
# space: O(n)
def last_card(n: int) -> int:
    deck = list(range(1, n + 1))
    while len(deck) > 1:
        deck.pop(0)
        deck.append(deck.pop(0))
    return deck[0] if deck else 0

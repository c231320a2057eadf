from collections import defaultdict, deque


def profits(events):
    shelves = defaultdict(deque)
    earned = defaultdict(int)
    for action, fruit, count, price in events:
        # A shelf holds what each piece cost, the oldest first.
        shelf = shelves[fruit]
        if action == "buy":
            shelf.extend([price] * count)
        else:
            sold = min(count, len(shelf))
            earned[fruit] += sum(price - shelf.popleft() for _ in range(sold))
    return dict(earned)

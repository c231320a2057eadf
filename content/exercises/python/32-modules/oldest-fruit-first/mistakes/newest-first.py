from collections import defaultdict, deque


def profits(events):
    shelves = defaultdict(deque)
    earned = defaultdict(int)
    for action, fruit, count, price in events:
        # A shelf holds what each piece cost, in the order of buying.
        shelf = shelves[fruit]
        if action == "buy":
            shelf.extend([price] * count)
        else:
            for _ in range(min(count, len(shelf))):
                earned[fruit] += price - shelf.pop()
    return dict(earned)

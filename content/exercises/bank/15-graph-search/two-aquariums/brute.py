from itertools import product


def most_on_show(n, fights):
    best = -1
    for in_window in product([0, 1], repeat=n):
        if all(in_window[a] != in_window[b] for a, b in fights):
            best = max(best, sum(in_window))
    return best

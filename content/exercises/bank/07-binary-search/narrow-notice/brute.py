from itertools import product


def narrowest(words, lines, indent):
    best = None
    for breaks in product([False, True], repeat=len(words) - 1):
        widths = [words[0]]
        for i, new_line in enumerate(breaks):
            if new_line:
                widths.append(indent + words[i + 1])
            else:
                widths[-1] += 1 + words[i + 1]
        if len(widths) <= lines and (best is None or max(widths) < best):
            best = max(widths)
    return best

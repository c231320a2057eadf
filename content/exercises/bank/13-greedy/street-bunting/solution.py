from collections import Counter


def first_bunting(flags):
    counts = Counter(sorted(flags))  # its keys stay in alphabetical order
    if 2 * max(counts.values()) > len(flags) + 1:
        return ""

    line = []
    previous = None
    for remaining in range(len(flags), 0, -1):
        if 2 * max(counts.values()) > remaining:
            colour = max(counts, key=counts.get)
        else:
            colour = next(other for other in counts if other != previous)
        line.append(colour)
        previous = colour
        counts[colour] -= 1
        if counts[colour] == 0:
            del counts[colour]
    return "".join(line)

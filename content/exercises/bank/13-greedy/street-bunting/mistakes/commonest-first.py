from collections import Counter


def first_bunting(flags):
    counts = Counter(sorted(flags))  # its keys stay in alphabetical order
    if 2 * max(counts.values()) > len(flags) + 1:
        return ""

    line = []
    previous = None
    for _ in flags:
        colour = max((other for other in counts if other != previous), key=counts.get)
        line.append(colour)
        previous = colour
        counts[colour] -= 1
        if counts[colour] == 0:
            del counts[colour]
    return "".join(line)

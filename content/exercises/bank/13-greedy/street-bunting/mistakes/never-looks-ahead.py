from collections import Counter


def first_bunting(flags):
    counts = Counter(flags)
    line = []
    for _ in flags:
        choices = [colour for colour in counts if counts[colour] > 0 and [colour] != line[-1:]]
        if not choices:
            return ""
        line.append(min(choices))
        counts[line[-1]] -= 1
    return "".join(line)

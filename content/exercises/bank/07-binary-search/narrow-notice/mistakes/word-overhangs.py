def fits(words, lines, indent, width):
    lines_used = 1
    end = words[0]
    for word in words[1:]:
        end += 1 + word
        if end > width:
            lines_used += 1
            end = indent + word
    return lines_used <= lines


def narrowest(words, lines, indent):
    low, high = max(words), sum(words) + len(words) - 1
    while low < high:
        middle = (low + high) // 2
        if fits(words, lines, indent, middle):
            high = middle
        else:
            low = middle + 1
    return low

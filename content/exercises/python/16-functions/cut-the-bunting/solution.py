def count_colours(flags):
    seen = ""
    for colour in flags:
        if colour not in seen:
            seen += colour
    return len(seen)


def best_cut(flags):
    best_score = 0
    for cut in range(1, len(flags)):
        score = count_colours(flags[:cut]) + count_colours(flags[cut:])
        if score > best_score:
            best_score = score
            best = cut
    return best

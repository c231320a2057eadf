def best_score(words):
    def score(a, b):
        return max(length for length in range(len(a) + 1) if b.endswith(a[len(a) - length :]))

    if len(words) < 2:
        return 0
    first, rest = words[0], words[1:]
    best = best_score(rest)
    for i, partner in enumerate(rest):
        best = max(best, score(first, partner) + best_score(rest[:i] + rest[i + 1 :]))
    return best

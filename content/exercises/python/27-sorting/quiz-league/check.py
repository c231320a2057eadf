def valid(matches):
    return all(first != second for first, _, second, _ in matches)

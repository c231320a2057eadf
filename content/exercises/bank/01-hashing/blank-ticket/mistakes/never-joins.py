def longest_run(tickets):
    held = set(tickets)
    length_from = {}
    for first in held:
        if first - 1 not in held:
            length = 1
            while first + length in held:
                length += 1
            length_from[first] = length

    best = 1
    for first, length in length_from.items():
        best = max(best, length + 1)
    return best

def count_layouts(wall, lengths, sockets):
    no_joint = set(sockets)
    ways = [1] + [0] * wall
    for end in range(1, wall + 1):
        if end not in no_joint:
            total = sum(ways[end - length] for length in lengths)
            ways[end] = total % 1_000_000_007
    return ways[wall]

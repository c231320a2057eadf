def count_layouts(wall, lengths, sockets):
    no_joint = set(sockets)
    ways = [1] + [0] * wall
    for length in lengths:
        for end in range(length, wall + 1):
            if end not in no_joint:
                ways[end] = (ways[end] + ways[end - length]) % 1_000_000_007
    return ways[wall]

def count_layouts(wall, lengths, sockets):
    no_joint = set(sockets)
    ways = [1] + [0] * wall  # layouts that end exactly at each distance
    for end in range(1, wall + 1):
        if end not in no_joint:
            total = sum(ways[end - length] for length in lengths if length <= end)
            ways[end] = total % 1_000_000_007
    return ways[wall]

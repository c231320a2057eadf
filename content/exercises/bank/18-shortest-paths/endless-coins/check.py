def deep_dungeon():
    doors = []
    for room in range(298, -1, -1):
        doors += [(room, room + 1, toll) for toll in [900_000, -7, 40]]
    return [300, doors + [(297, 296, 6), (200, 100, 700)]]


def rich_room():
    return [300, [(0, 0, -1_000_000)] * 10]

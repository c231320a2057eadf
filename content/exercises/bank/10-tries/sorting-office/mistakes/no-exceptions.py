def rules_needed(node):
    road = air = 0
    for letter, child in node.items():
        if letter != "air":
            child_road, child_air = rules_needed(child)
            road += child_road
            air += child_air
    if "air" in node:
        return (air + 1, air) if node["air"] else (road, road + 1)
    return (min(road, 1) if air == 0 else road), min(air, road + 1)


def fewest_rules(by_air):
    root = {}
    for postcode, flies in by_air.items():
        node = root
        for letter in postcode:
            node = node.setdefault(letter, {})
        node["air"] = flies
    return rules_needed(root)[0]

def rules_needed(node):
    """Returns the fewest rules here and below, if the rules above say road and if they say air."""
    road = air = 0  # with each of the two in force at this node
    for letter, child in node.items():
        if letter != "air":
            child_road, child_air = rules_needed(child)
            road += child_road
            air += child_air
    if "air" in node:  # a postcode ends here, so there is no choice
        return (air + 1, air) if node["air"] else (road, road + 1)
    return min(road, air + 1), min(air, road + 1)


def fewest_rules(by_air):
    root = {}
    for postcode, flies in by_air.items():
        node = root
        for letter in postcode:
            node = node.setdefault(letter, {})
        node["air"] = flies
    return rules_needed(root)[0]

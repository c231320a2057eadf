def simplify(lamps, leaders):
    """Turns off the highest lamp for as long as a kept combination can. Returns what is left."""
    while lamps.bit_length() in leaders:
        lamps ^= leaders[lamps.bit_length()]
    return lamps


def can_show(buttons, scenes):
    leaders = {}  # combinations of buttons, no two with the same highest lamp
    for button in buttons:
        rest = simplify(button, leaders)
        if rest:
            leaders[rest.bit_length()] = rest
    return [simplify(scene, leaders) == 0 for scene in scenes]

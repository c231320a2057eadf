def simplify(lamps, leaders):
    while lamps.bit_length() in leaders:
        lamps ^= leaders[lamps.bit_length()]
    return lamps


def can_show(buttons, scenes):
    leaders = {}
    for button in buttons:
        if button:
            leaders.setdefault(button.bit_length(), button)
    return [simplify(scene, leaders) == 0 for scene in scenes]

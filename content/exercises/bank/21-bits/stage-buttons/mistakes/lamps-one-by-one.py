def can_show(buttons, scenes):
    wired = 0
    for button in buttons:
        wired |= button
    return [scene & wired == scene for scene in scenes]

def can_show(buttons, scenes):
    seen = {0}
    todo = [0]
    while todo:
        lamps = todo.pop()
        for button in buttons:
            if lamps ^ button not in seen:
                seen.add(lamps ^ button)
                todo.append(lamps ^ button)
    return [scene in seen for scene in scenes]

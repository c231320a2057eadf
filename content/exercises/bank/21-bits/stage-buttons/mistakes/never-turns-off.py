def can_show(buttons, scenes):
    answers = []
    for scene in scenes:
        lit = 0
        for button in buttons:
            if button & scene == button:
                lit |= button
        answers.append(lit == scene)
    return answers

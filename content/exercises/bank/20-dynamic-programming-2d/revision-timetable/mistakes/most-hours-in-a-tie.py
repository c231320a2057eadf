def revision_plan(marks, hours):
    best = [[0] * (hours + 1) for _ in range(len(marks) + 1)]

    def totals(subject, left):
        affordable = marks[subject][: left + 1]
        return [mark + best[subject + 1][left - spent] for spent, mark in enumerate(affordable)]

    for subject in reversed(range(len(marks))):
        for left in range(hours + 1):
            best[subject][left] = max(totals(subject, left))

    plan = []
    left = hours
    for subject in range(len(marks)):
        options = enumerate(totals(subject, left))
        spent = max(h for h, total in options if total == best[subject][left])
        plan.append(spent)
        left -= spent
    return plan

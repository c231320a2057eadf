def revision_plan(marks, hours):
    plan = [0] * len(marks)
    for _ in range(hours):
        gains = [
            (row[plan[s] + 1] - row[plan[s]], s)
            for s, row in enumerate(marks)
            if plan[s] + 1 < len(row)
        ]
        if gains and max(gains)[0] > 0:
            plan[max(gains)[1]] += 1
    return plan

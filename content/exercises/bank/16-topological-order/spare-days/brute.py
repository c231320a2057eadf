def spare_days(days, rules):
    def settle(starts):
        for _ in range(len(days)):
            for a, b in rules:
                starts[b] = max(starts[b], starts[a] + days[a])
        return starts

    def launch(starts):
        return max(starts[job] + days[job] for job in range(len(days)))

    plan = settle([0] * len(days))
    if any(plan[b] < plan[a] + days[a] for a, b in rules):
        return []
    answer = []
    for job in range(len(days)):
        spare = 0
        while True:
            late = list(plan)
            late[job] += spare + 1
            if launch(settle(late)) > launch(plan):
                break
            spare += 1
        answer.append(spare)
    return answer

def spare_days(days, rules):
    n = len(days)
    holds_up = [[] for _ in range(n)]
    waiting = [0] * n
    for before, after in rules:
        holds_up[before].append(after)
        waiting[after] += 1

    earliest = [0] * n
    ready = [job for job in range(n) if waiting[job] == 0]
    order = []
    while ready:
        job = ready.pop()
        order.append(job)
        for after in holds_up[job]:
            earliest[after] = max(earliest[after], earliest[job] + days[job])
            waiting[after] -= 1
            if waiting[after] == 0:
                ready.append(after)
    if len(order) < n:
        return []

    last_start = max(earliest)
    launch = max(earliest[job] + days[job] for job in range(n) if earliest[job] == last_start)
    latest = [0] * n
    for job in reversed(order):
        deadline = min((latest[after] for after in holds_up[job]), default=launch)
        latest[job] = deadline - days[job]
    return [latest[job] - earliest[job] for job in range(n)]

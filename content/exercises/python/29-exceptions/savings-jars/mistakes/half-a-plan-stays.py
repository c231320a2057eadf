def move(jars, source, target, typed):
    try:
        amount = int(typed)
    except ValueError:
        amount = 0
    if amount < 1:
        raise ValueError("bad amount")
    if source not in jars or target not in jars:
        raise ValueError("no such jar")
    if jars[source] < amount:
        raise ValueError("not enough")
    jars[source] -= amount
    jars[target] += amount


def carry_out(jars, plans):
    reports = []
    for plan in plans:
        trial = jars
        try:
            for source, target, typed in plan:
                move(trial, source, target, typed)
        except ValueError as error:
            reports.append(str(error))
        else:
            jars = trial
            reports.append("done")
    return jars, reports

def daily_totals(takings):
    totals = []
    total = 0
    for day in range(len(takings[0])):
        for stall in takings:
            total += stall[day]
        totals.append(total)
    return totals

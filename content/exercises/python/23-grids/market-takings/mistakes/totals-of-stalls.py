def daily_totals(takings):
    totals = []
    for stall in takings:
        totals.append(sum(stall))
    return totals

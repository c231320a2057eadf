def top_flavour(totals):
    most = max(totals.values())
    leaders = []
    for flavour, scoops in totals.items():
        if scoops == most:
            leaders.append(flavour)
    return leaders[0] if len(leaders) == 1 else "tie"


def best_sellers(sales):
    totals_of_van = {}
    for van, flavour, scoops in sales:
        totals = totals_of_van.setdefault(van, {})
        totals[flavour] = totals.get(flavour, 0) + scoops

    best = {}
    for van, totals in totals_of_van.items():
        best[van] = top_flavour(totals)
    return best

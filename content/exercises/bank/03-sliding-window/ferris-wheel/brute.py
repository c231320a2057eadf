def heaviest_run(cabins, size):
    totals = []
    for start in range(len(cabins)):
        totals.append(sum(cabins[(start + i) % len(cabins)] for i in range(size)))
    return totals.index(max(totals))

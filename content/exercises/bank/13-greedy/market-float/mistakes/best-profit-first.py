def least_money(jobs):
    gains = [(outlay, payment) for outlay, payment in jobs if payment >= outlay]
    losses = [(outlay, payment) for outlay, payment in jobs if payment < outlay]
    gains.sort(key=lambda job: job[0] - job[1])
    losses.sort(key=lambda job: job[1], reverse=True)

    needed = 0
    spent = 0  # outlays so far, less payments
    for outlay, payment in gains + losses:
        spent += outlay
        needed = max(needed, spent)
        spent -= payment
    return needed

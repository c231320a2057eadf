def least_loss(leaks):
    clock = 0
    lost = 0
    for minutes, rate in sorted(leaks, key=lambda leak: leak[0] // leak[1]):
        clock += minutes
        lost += clock * rate
    return lost

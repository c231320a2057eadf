def record(scored, conceded):
    won, drawn, lost = 0, 0, 0
    for theirs, ours in zip(scored, conceded):
        if ours > theirs:
            won += 1
        elif ours == theirs:
            drawn += 1
        else:
            lost += 1
    return won, drawn, lost

def still_out(runners, scanned):
    started = set(range(1, runners))
    return started - set(scanned)

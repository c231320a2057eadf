def still_out(runners, scanned):
    started = set(range(1, runners + 1))
    return set(scanned) - started

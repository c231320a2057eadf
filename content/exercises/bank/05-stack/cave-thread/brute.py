def thread_left(steps):
    while True:
        for i in range(len(steps) - 1):
            if steps[i : i + 2] in ("NS", "SN", "EW", "WE"):
                steps = steps[:i] + steps[i + 2 :]
                break
        else:
            return steps

OPPOSITE = {"N": "S", "S": "N", "E": "W", "W": "E"}


def thread_left(steps):
    thread = list(steps[:1])
    for step in steps[1:]:
        if thread[-1] == OPPOSITE[step]:
            thread.pop()
        else:
            thread.append(step)
    return "".join(thread)

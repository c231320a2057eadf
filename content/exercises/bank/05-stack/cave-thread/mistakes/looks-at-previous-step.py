OPPOSITE = {"N": "S", "S": "N", "E": "W", "W": "E"}


def thread_left(steps):
    thread = []
    for i, step in enumerate(steps):
        if thread and steps[i - 1] == OPPOSITE[step]:
            thread.pop()
        else:
            thread.append(step)
    return "".join(thread)

OPPOSITE = {"N": "S", "S": "N", "E": "W", "W": "E"}


def thread_left(steps):
    thread = []
    for step in steps:
        if thread and thread[-1] == OPPOSITE[step]:
            thread.pop()
        else:
            thread.append(step)
    return "".join(thread)

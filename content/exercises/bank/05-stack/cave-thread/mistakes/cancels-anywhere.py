OPPOSITE = {"N": "S", "S": "N", "E": "W", "W": "E"}


def thread_left(steps):
    thread = []
    for step in steps:
        if OPPOSITE[step] in thread:
            thread.remove(OPPOSITE[step])
        else:
            thread.append(step)
    return "".join(thread)

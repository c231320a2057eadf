def least_trim(pipes, step):
    trimmed = 0
    allowed = pipes[-1]
    for pipe in reversed(pipes):
        kept = min(pipe, allowed)
        if kept < 1:
            return -1
        trimmed += pipe - kept
        allowed = kept - step
    return trimmed

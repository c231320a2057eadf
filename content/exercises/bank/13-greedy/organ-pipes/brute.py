def rising_rows(pipes, step, shortest):
    if not pipes:
        yield []
        return
    for length in range(shortest, pipes[0] + 1):
        for rest in rising_rows(pipes[1:], step, length + step):
            yield [length, *rest]


def least_trim(pipes, step):
    return min((sum(pipes) - sum(row) for row in rising_rows(pipes, step, 1)), default=-1)

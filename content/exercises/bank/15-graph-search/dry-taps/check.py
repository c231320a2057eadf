def long_main():
    n = 100_000
    junction = [i * 61_803 % n for i in range(n)]
    pipes = [(junction[i - 1], junction[i]) for i in range(49_997, 0, -1)]
    return [n, pipes, junction[50_000:]]

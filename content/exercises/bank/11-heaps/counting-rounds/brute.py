def standings(rounds, counted):
    return [
        sum(sorted(rounds[:played])[:counted]) if played >= counted else -1
        for played in range(1, len(rounds) + 1)
    ]

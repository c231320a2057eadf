def valid(players, apart, teams):
    return all(first != second for first, second in apart)

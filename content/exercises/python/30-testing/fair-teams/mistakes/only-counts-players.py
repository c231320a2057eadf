def check_teams(players, apart, teams):
    placed = [player for team in teams for player in team]
    assert len(placed) == players, "not everyone exactly once"

    sizes = [len(team) for team in teams]
    assert min(sizes) > 0, "an empty team"
    assert max(sizes) - min(sizes) <= 1, "uneven teams"

    for first, second in apart:
        assert not any(first in team and second in team for team in teams), "a pair together"


# Hone calls the function below to try yours. Leave it as it is.
def try_check(players, apart, teams):
    try:
        check_teams(players, apart, teams)
    except AssertionError:
        return "rejected"
    return "accepted"

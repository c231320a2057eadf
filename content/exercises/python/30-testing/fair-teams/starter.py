def check_teams(players, apart, teams):
    pass


# Hone calls the function below to try yours. Leave it as it is.
def try_check(players, apart, teams):
    try:
        check_teams(players, apart, teams)
    except AssertionError:
        return "rejected"
    return "accepted"

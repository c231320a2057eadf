# time: O(n^2)
# space: O(1)
def election_winner(votes: list[int]) -> int:
    winner = -1
    most = 0
    for candidate in votes:
        tally = votes.count(candidate)
        if tally > most:
            winner = candidate
            most = tally
    return winner
